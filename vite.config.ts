import { fileURLToPath } from 'node:url';
import vue from '@vitejs/plugin-vue';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { analysedReplaysPlugin } from './src/build/analysed-replays.ts';
import { assembly } from './src/build/assembly.ts';
import { firstRequestsPlugin } from './src/build/first-requests.ts';
import { fontsPlugin } from './src/build/fonts.ts';
import { lessonsPlugins } from './src/build/lessons.ts';
import { offlinePagePlugin } from './src/build/offline-page-bundle.ts';
import { outputCheckPlugin } from './src/build/output-check.ts';
import { pageSizesPlugin } from './src/build/page-sizes.ts';
import { puzzlesPlugin } from './src/build/puzzle-index.ts';
import { PWA } from './src/build/pwa.ts';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const CACHE = path('node_modules/.cache/spinneret');
/** The plugins that turn the project's own files into modules. Every build and the tests need them. */
const ownPlugins = () => [
  assembly(CACHE),
  analysedReplaysPlugin(CACHE),
  lessonsPlugins(),
  puzzlesPlugin(),
  offlinePagePlugin(),
];
// Compiling a kernel takes seconds, and needs no warning.
const checks = { bundlerTimings: false };

/** What a first visit loads, as a few files: they compress better than dozens. Each takes its imports along. */
const FIRST_VISIT = [
  { name: 'shell', tags: ['$initial' as const], priority: 4 },
  {
    name: 'board',
    test: /app\/(board\/(GameBoard|BoardStage)\.vue|game\/(cursor|unknown-cards)|ui\/CardText|board\/StepButtons|practice\/walk)|formats\/read\.ts/,
    priority: 3,
  },
  { name: 'progress', test: /app\/storage\/(progress|coaching)\.ts/, priority: 1 },
  {
    name: 'engine',
    test: /workers\/live|ui\/job|base\/clock|wording\/loss-words|game\/(drags|title|stretch)|formats\/deal-link/,
    priority: 1,
  },
  {
    name: 'steps',
    test: /board\/carrier|wording\/steps|method\/method\.ts|practice\/(goal|retry|kept)\.ts/,
    priority: 0,
  },
  { name: 'widgets', test: /ui\/(LinePlot|StepList|SegmentSwitch|ModalSheet|WhoseGameSheet)\.vue/, priority: 0 },
];

/** A module with no file gets a name that starts with an underscore, and some hosts drop such files. */
function chunkFileNames({ name, facadeModuleId }: { name: string; facadeModuleId?: string | null }): string {
  // The size budgets know a replay by its name.
  const kind = facadeModuleId?.endsWith('?analysed') ? 'replay-of-' : '';
  return `assets/${kind}${name.replace(/^_+/, '')}-[hash].js`;
}

const app = (): ViteUserConfig => ({
  root: path('src/app'),
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [
    ownPlugins(),
    vue({ features: { optionsAPI: false } }),
    fontsPlugin(),
    firstRequestsPlugin(),
    VitePWA(PWA),
    outputCheckPlugin(),
    pageSizesPlugin(),
  ],
  worker: { format: 'es', plugins: () => [ownPlugins()], rolldownOptions: { checks } },
  build: {
    outDir: path('dist/app'),
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    // A font is never waited for.
    assetsInlineLimit: (file) => (file.endsWith('.ttf') ? false : undefined),
    modulePreload: { polyfill: false },
    rolldownOptions: { checks, output: { chunkFileNames, codeSplitting: { groups: FIRST_VISIT } } },
  },
});

/** The review as one script and one style sheet, which `offline-page-bundle.ts` asks for. */
const offlinePage = (): ViteUserConfig => ({
  plugins: [vue(), outputCheckPlugin()],
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    rolldownOptions: { checks },
    lib: { entry: path('src/app/offline/main.ts'), formats: ['iife'], name: 'offline', fileName: 'offline' },
  },
});

/** Files for Node all land in one folder, where `thread.js` can be found from any of them. */
const forNode = (outDir: string, input: Record<string, string>): ViteUserConfig => ({
  plugins: [ownPlugins()],
  build: {
    ssr: true,
    outDir,
    target: 'node20',
    rolldownOptions: { input, checks, output: { chunkFileNames: '[name]-[hash].js' } },
  },
});

/** These tests run the built command or a browser. All the others need neither, and are the quick tier. */
const NEED_BUILD = ['tests/{browser,cli,docs}/**/*.test.ts'];

const tests = (): ViteUserConfig => ({
  plugins: [ownPlugins(), vue()],
  test: {
    setupFiles: 'tests/setup.ts',
    // The default leaves a core idle, which doubles the wait on a machine with two.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: 'quick', include: ['tests/**/*.test.ts'], exclude: NEED_BUILD } },
      { extends: true, test: { name: 'built', include: NEED_BUILD, globalSetup: 'tests/browser/chromium.ts' } },
    ],
  },
});

export default defineConfig(({ command, mode }) => {
  // Under another NODE_ENV, a user's install would get Vue's large and slow development build.
  if (command === 'build') process.env.NODE_ENV = 'production';
  if (mode === 'node')
    return forNode('dist/node', { cli: 'src/cli/main.ts', index: 'src/api/index.ts', thread: 'src/cli/thread.ts' });
  if (mode === 'research')
    return forNode('dist/research', {
      main: 'src/research/main.ts',
      bench: 'tests/bench/main.ts',
      thread: 'src/research/thread.ts',
    });
  if (mode === 'offline') return offlinePage();
  return mode === 'test' ? tests() : app();
});
