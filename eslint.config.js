import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import ts from 'typescript-eslint';

const CARDS = ['base', 'rules'];
const GAMES = [...CARDS, 'game', 'formats'];
const THINKING = ['engine', 'solver', 'method', 'analysis', 'vision'];
const BEHIND_THE_DOOR = [...GAMES, ...THINKING, 'wording', 'export'];

/** What each folder of `src` may import, besides itself. */
const LAYERS = {
  base: [],
  rules: ['base'],
  game: CARDS,
  formats: [...CARDS, 'game'],
  engine: CARDS,
  vision: GAMES,
  solver: [...CARDS, 'engine'],
  method: [...CARDS, 'engine'],
  analysis: [...CARDS, 'game', 'engine', 'method'],
  wording: [...CARDS, 'game', 'method', 'analysis'],
  export: [...GAMES, 'analysis', 'wording'],
  practice: [...GAMES, 'method', 'wording'],
  lessons: [...GAMES, 'method', 'wording', 'practice'],
  api: [...BEHIND_THE_DOOR, 'practice'],
  jobs: [...BEHIND_THE_DOOR, 'api'],
  app: [...GAMES, 'method', 'wording', 'practice', 'lessons', 'jobs'],
  cli: [...BEHIND_THE_DOOR, 'api', 'jobs', 'practice', 'lessons'],
  research: [...BEHIND_THE_DOOR, 'api', 'jobs', 'practice', 'lessons'],
};

function importsOf(folder, { more = [], page, knowsNode = ['research', 'cli'].includes(folder) } = {}) {
  const barred = Object.keys(LAYERS).filter((other) => ![folder, ...LAYERS[folder], ...more].includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${barred.join('|')})/`,
      // These may name the types of what the workers return.
      allowTypeImports: ['app', 'practice'].includes(folder),
      message: 'See docs/architecture.md.',
    },
  ];
  if (folder === 'app') patterns.push(otherPages(page));
  else patterns.push({ regex: '^(vue|pinia|@vueuse)', message: 'Only the app knows Vue.' });
  if (!knowsNode) patterns.push({ regex: '^node:|/node/', message: 'Only cli, research and jobs/node know Node.' });
  return { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] };
}

/** What two pages share lives outside `pages`. */
const PAGES = readdirSync(`${import.meta.dirname}/src/app/pages`);
const otherPages = (page) => ({
  regex: `(^(\\.\\./)+|/pages/)(${PAGES.filter((other) => other !== page).join('|')})/`,
  message: 'No page imports from another page, and nothing shared imports from a page.',
});

export default ts.config(
  { ignores: ['dist', '.runs'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } }, rules: { 'no-undef': 'off' } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-nested-ternary': 'warn',
      'no-return-assign': ['warn', 'always'],
      'no-multi-assign': 'warn',
      'no-sequences': 'warn',
    },
  },
  ...Object.keys(LAYERS).map((folder) => ({ files: [`src/${folder}/**/*.{ts,vue}`], rules: importsOf(folder) })),
  ...PAGES.map((page) => ({ files: [`src/app/pages/${page}/**/*.{ts,vue}`], rules: importsOf('app', { page }) })),
  // The offline file is the review's page, with no site round it.
  { files: ['src/app/offline/*.{ts,vue}'], rules: importsOf('app', { page: 'review' }) },
  // The kernels are AssemblyScript, whose integers really have 64 bits.
  { files: ['src/**/kernel/**/*.ts'], rules: { 'no-loss-of-precision': 'off' } },
  { files: ['src/jobs/node/*.ts'], rules: importsOf('jobs', { knowsNode: true }) },
  { files: ['src/app/workers/*worker.ts'], rules: importsOf('app', { more: ['api', 'engine', 'vision'] }) },
);
