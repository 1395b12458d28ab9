// `import { script, style } from 'virtual:offline-page'` gives src/app/offline built into one script and one style sheet,
// for the page that `analyse --html` writes. That build takes a second or two, so it is kept until a source changes.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import vue from '@vitejs/plugin-vue';
import { build, type Plugin, type Rolldown } from 'vite';

const NAME = 'virtual:offline-page';
const ID = `\0${NAME}`;

const path = (relative: string): string => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
/** Under test, components are compiled with aids that a release must not have. */
const cachePath = (): string => path(`node_modules/.cache/spinneret/offline-page-${process.env.NODE_ENV}.json`);
/** Vue logs this address with an error. The page names no host at all, so that anyone can see that it calls none. */
const VUE_ERRORS = 'https://vuejs.org/error-reference/';

interface Built {
  readonly script: string;
  readonly style: string;
  /** The files that went into it, and a hash of them. */
  readonly sources: readonly string[];
  readonly hash: string;
}

function hashOf(sources: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of sources) hash.update(existsSync(file) ? readFileSync(file) : 'missing');
  return hash.digest('hex');
}

async function buildPage(): Promise<Built> {
  const sources = new Set([path('package-lock.json'), path('src/build/offline-page-bundle.ts')]);
  const listSources: Plugin = {
    name: 'spinneret:list-sources',
    transform(_code, id) {
      const [file] = id.split('?');
      if (!file.startsWith(path('src'))) return;
      sources.add(file);
      // The pictures that a style sheet names are not modules of their own.
      for (const [, url] of readFileSync(file, 'utf8').matchAll(/url\(['"]?(\.[^'")]+)/g))
        sources.add(resolve(dirname(file), url));
    },
  };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [vue(), listSources],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      copyPublicDir: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
      lib: { entry: path('src/app/offline/main.ts'), formats: ['iife'], name: 'offline', cssFileName: 'offline' },
    },
  })) as Rolldown.RolldownOutput[];
  const script = output[0].code.replaceAll(VUE_ERRORS, 'Vue error ');
  const style = output.flatMap((file) => (file.type === 'asset' ? String(file.source) : [])).join('');
  return { script, style, sources: [...sources], hash: hashOf([...sources]) };
}

async function cachedPage(): Promise<Built> {
  const cache = cachePath();
  const cached = existsSync(cache) ? (JSON.parse(readFileSync(cache, 'utf8')) as Built) : undefined;
  // The paths are whole, so a cache that was copied from another checkout is of no use here.
  const isFresh = cached?.sources.includes(path('package-lock.json')) && cached.hash === hashOf(cached.sources);
  if (cached && isFresh) return cached;
  const built = await buildPage();
  mkdirSync(dirname(cache), { recursive: true });
  // Another build may be reading the cache, and must never find half a file.
  const draft = `${cache}.${process.pid}`;
  writeFileSync(draft, JSON.stringify(built));
  renameSync(draft, cache);
  return built;
}

export const offlinePagePlugins = (): Plugin[] => [
  {
    name: 'spinneret:offline-page',
    resolveId: (id) => (id === NAME ? ID : undefined),
    async load(id) {
      if (id !== ID) return undefined;
      const { script, style } = await cachedPage();
      return `export const script = ${JSON.stringify(script)};\nexport const style = ${JSON.stringify(style)};`;
    },
  },
];
