// `import { script, style } from 'virtual:offline-page'` gives src/app/offline built into one script and one style sheet,
// for the page that `analyse --html` writes.
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Plugin } from 'vite';

const NAME = 'virtual:offline-page';
const ID = `\0${NAME}`;

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const VITE = join(createRequire(import.meta.url).resolve('vite/package.json'), '../bin/vite.js');
/** Vue logs this address with an error. The page names no host at all, so that anyone can see that it calls none. */
const VUE_ERRORS = 'https://vuejs.org/error-reference/';

/**
 * It is built in a process of its own. Vue's plugin keeps one cache of components for a whole process, so two builds
 * there would give a component the scope id of one in its script, and of the other in its styles.
 */
async function buildPage(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'spinneret-'));
  try {
    const env = { ...process.env, NODE_ENV: 'production' };
    await promisify(execFile)(process.execPath, [VITE, 'build', '--mode', 'offline', '--outDir', folder], {
      cwd: ROOT,
      env,
    });
    const script = (await readFile(join(folder, 'offline.iife.js'), 'utf8')).replaceAll(VUE_ERRORS, 'Vue error ');
    const style = await readFile(join(folder, 'offline.css'), 'utf8');
    return `export const script = ${JSON.stringify(script)};\nexport const style = ${JSON.stringify(style)};`;
  } finally {
    await rm(folder, { recursive: true });
  }
}

export const offlinePagePlugin = (): Plugin => ({
  name: 'spinneret:offline-page',
  resolveId: (id) => (id === NAME ? ID : undefined),
  load: (id) => (id === ID ? buildPage() : undefined),
});
