import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import ts from 'typescript-eslint';

/** What each folder of `src` may import, besides itself. */
const LAYERS = {
  rules: [],
  log: ['rules'],
  engine: ['rules'],
  solver: ['rules', 'engine'],
  analysis: ['rules', 'log', 'engine'],
  api: ['rules', 'log', 'engine', 'solver', 'analysis'],
  lessons: ['rules', 'log'],
  app: ['rules', 'log', 'lessons'],
  research: ['rules', 'log', 'engine', 'solver', 'analysis', 'api', 'lessons'],
  cli: ['rules', 'log', 'engine', 'solver', 'analysis', 'api', 'lessons', 'research'],
};

function importsOf(folder, more = []) {
  const barred = Object.keys(LAYERS).filter((other) => ![folder, ...LAYERS[folder], ...more].includes(other));
  // The app has folders of its own one level up, and may name the types of what its workers return.
  const up = folder === 'app' ? '(\\.\\./){2,}' : '(\\.\\./)+';
  const patterns = [
    {
      regex: `^${up}(${barred.join('|')})(/|$)`,
      allowTypeImports: folder === 'app',
      message: 'See docs/architecture.md.',
    },
  ];
  if (folder !== 'app') patterns.push({ regex: '^(vue|pinia|@vueuse)', message: 'Only the app knows Vue.' });
  if (!['research', 'cli'].includes(folder))
    patterns.push({ regex: '^node:', message: 'Only research and cli know Node.' });
  return { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] };
}

export default ts.config(
  { ignores: ['dist', '.runs'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } }, rules: { 'no-undef': 'off' } },
  { files: ['src/**'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' } },
  ...Object.keys(LAYERS).map((folder) => ({ files: [`src/${folder}/**/*.{ts,vue}`], rules: importsOf(folder) })),
  // The kernels are AssemblyScript, whose integers really have 64 bits.
  { files: ['src/**/kernel/*.ts'], rules: { 'no-loss-of-precision': 'off' } },
  { files: ['src/app/engine/worker.ts'], rules: importsOf('app', ['api']) },
);
