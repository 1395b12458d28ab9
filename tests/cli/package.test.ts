import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { beforeAll, describe, expect, it } from 'vitest';
import { serve } from '../command';
import { folderWith } from '../support';

const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    shell: command === 'npm' && process.platform === 'win32',
  });

const USE = `import { hint, type Hint } from 'spinneret';
const found: Hint = hint('[Variant "spider"][Deal "1"]');
console.log(found.plan.length > 0);
`;

/** A copy of the sources, so that packing cannot rebuild the files that other tests are using. */
function copyOfProject() {
  const copy = folderWith();
  const parts = [
    'src',
    'lessons',
    'replays',
    'docs',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'vite.config.ts',
    'README.md',
    'CHANGELOG.md',
    'LICENSE',
    '.npmrc',
    '.gitignore',
  ];
  for (const part of parts) cpSync(part, join(copy, part), { recursive: true });
  return copy;
}

const SOURCES = {
  tarball(copy) {
    run(copy, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--prefer-offline');
    run(copy, 'npm', 'pack');
    return join(
      copy,
      readdirSync(copy).find((name) => name.endsWith('.tgz')),
    );
  },
  'git URL'(copy) {
    for (const args of [
      ['init'],
      ['add', '.'],
      ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Copy'],
    ])
      run(copy, 'git', ...args);
    return `git+${pathToFileURL(copy).href}`;
  },
};

// Installing takes minutes and the registry, so it runs only in CI.
describe.skipIf(!process.env.CI).each(Object.keys(SOURCES))('installed from its %s, in an empty folder', (source) => {
  const home = folderWith({ 'package.json': '{"type":"module"}', 'use.ts': USE });
  const cli = join(home, 'node_modules/.bin/spinneret');
  beforeAll(() => void run(home, 'npm', 'install', '--prefer-offline', SOURCES[source](copyOfProject())), 600_000);

  it('analyses, simulates and checks its own lessons', () => {
    expect(run(home, cli, 'analyse', 'node_modules/spinneret/replays/lost-to-a-trap.spider')).toContain(
      'mixed-run-trap',
    );
    expect(run(home, cli, 'simulate', '--variant', 'spiderette', '--games', '4')).toContain('of 4');
    expect(run(home, cli, 'check', 'node_modules/spinneret/lessons/01-the-rules.md')).toContain('All is well');
  });

  it('serves the app', async () => {
    const site = await serve([], cli);
    const html = await (await fetch(site.url)).text();
    const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(html)[1], site.url));
    site.stop();
    expect(script.status).toBe(200);
  });

  it('is a typed library that a bundler can build for a browser', async () => {
    run(
      home,
      process.execPath,
      resolve('node_modules/typescript/bin/tsc'),
      'use.ts',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
    );
    expect(run(home, process.execPath, 'use.js')).toBe('true\n');
    await build({
      root: home,
      configFile: false,
      logLevel: 'error',
      build: { lib: { entry: 'use.ts', formats: ['es'], fileName: 'bundle' } },
    });
    expect(existsSync(join(home, 'dist/bundle.js')) && run(home, process.execPath, 'dist/bundle.js')).toBe('true\n');
  });
});
