// Times every feature through each interface that has it. The rows are in `interfaces/features.ts`.
import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { launch } from '../browser/chromium';
import { REPORT_MEMORY, serve } from '../command';
import { FEATURES } from './interfaces/features';
import { removeInputs, SEED } from './interfaces/inputs';
import { watchPage } from './interfaces/page';
import { median } from './report';

const { BESIDE, LIBRARY_CALL, ONLY = '', RUNS = 3, CPU_SLOWED = 1 } = process.env;
/** How long a page may take over any one thing. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 600_000);
/** A program that stays running has loaded the engine before most calls. */
const WARM_UP = '[Variant "spider"][Deal "1"] deal';

async function timeOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const lastLine = (text) => text.trim().split('\n').at(-1);

let browser;

const MEASURES = {
  /** A whole run, start-up included, under a 512 MB heap. */
  async command({ cli }, { command, status = 0 }, input) {
    const args = ['--max-old-space-size=512', '--import', REPORT_MEMORY, cli, ...command(input)];
    let run;
    const ms = await timeOf(() => (run = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1e9 })));
    if (run.status !== status) throw new Error(`exit status ${run.status}: ${run.stderr.trim()}`);
    return { ms, megabytes: lastLine(run.stderr) / 1024 };
  },

  async protocol({ cli }, { protocol }, input) {
    const child = spawn(process.execPath, [cli, 'engine'], { stdio: ['pipe', 'pipe', 'inherit'] });
    const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
    async function ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { error } = JSON.parse((await replies.next()).value);
      if (error) throw new Error(error.message);
    }
    try {
      const request = protocol(input);
      await ask({ op: 'hint', log: WARM_UP });
      return { ms: await timeOf(() => ask(request)) };
    } finally {
      child.kill();
    }
  },

  /** The engine remembers its answers, so each call has a process of its own: this benchmark again, for `timeCall`. */
  async library({ root }, { name }, input) {
    const env = { ...process.env, LIBRARY_CALL: JSON.stringify([root, name, input]) };
    const run = spawnSync(process.execPath, [process.argv[1], 'interfaces'], { env, encoding: 'utf8' });
    if (run.status !== 0) throw new Error(/^\w*Error.*/m.exec(run.stderr)?.[0] ?? run.stderr);
    return { ms: Number(lastLine(run.stdout)) };
  },

  async page({ cli }, feature, input) {
    browser ??= await launch();
    const site = await serve(feature.isServed ? [input] : [], cli);
    const context = await browser.newContext({ baseURL: site.url, serviceWorkers: 'block' });
    try {
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(watchPage);
      const page = await context.newPage();
      await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: Number(CPU_SLOWED) });
      return await feature.page(page, input);
    } finally {
      site.stop();
      await context.close();
    }
  },
};

const buildAt = async (root) => ({
  root,
  cli: resolve(root, 'dist/node/cli.js'),
  api: await import(/* @vite-ignore */ pathToFileURL(resolve(root, 'dist/node/index.js')).href),
});

async function timeCall(root, name, input) {
  const { api } = await buildAt(root);
  api.hint(WARM_UP);
  console.log(`${await timeOf(await FEATURES[name].library(api, input))}`);
}

function cellOf(results) {
  if (results.length === 0) return '–';
  const fault = results.find((result) => result instanceof Error);
  if (fault) return `failed: ${fault.message.split('\n')[0]}`;
  const [ms, megabytes, task] = ['ms', 'megabytes', 'task'].map((key) =>
    Math.round(median(results.map((it) => it[key]))),
  );
  const cost = megabytes ? `, ${megabytes} MB` : task >= 0 ? `, task ${task || '< 50'} ms` : '';
  return `${ms.toLocaleString('en').padStart(7)} ms${cost}`;
}

async function cellsOf(builds, measure, feature, { make, lacks }) {
  if (lacks) return [`skipped: ${lacks}`];
  const input = await make();
  const results = builds.map(() => []);
  // The builds take turns, so that a busy spell slows both.
  for (let run = 0; run < RUNS; run++)
    for (const [at, build] of builds.entries())
      if (feature.isIn?.(build.api) ?? true)
        results[at].push(await measure(build, feature, input).catch((error) => error));
  if (results[0].some((result) => result instanceof Error)) process.exitCode = 1;
  return results.map(cellOf);
}

const WIDTHS = [22, 9, 22, 25, 25];
const print = (cells) =>
  console.log(
    cells
      .map((cell, at) => cell.padEnd(WIDTHS[at]))
      .join(' | ')
      .trimEnd(),
  );

/**
 * `ONLY` is a regular expression for the rows, as in `hint, page, small`. `BESIDE` is the root of another built
 * checkout. `RUNS` is how many runs each median is of, `SEED` chooses other games, and `CPU_SLOWED` slows the page's thread.
 */
export async function interfaces() {
  if (LIBRARY_CALL) return timeCall(...JSON.parse(LIBRARY_CALL));
  const builds = await Promise.all(['.', BESIDE].filter(Boolean).map(buildAt));
  console.log(`Medians of ${RUNS}, with seed ${SEED} and the page slowed × ${CPU_SLOWED}`);
  print(['Feature', 'Interface', 'Input', 'This build', BESIDE].filter(Boolean));
  try {
    for (const [name, feature] of Object.entries(FEATURES))
      for (const [way, measure] of Object.entries(MEASURES))
        for (const input of feature[way] ? feature.input : []) {
          const row = [name, way, input.size];
          if (new RegExp(ONLY).test(row.join(', ')))
            print([...row, ...(await cellsOf(builds, measure, { name, ...feature }, input))]);
        }
  } finally {
    await browser?.close();
    removeInputs();
  }
}
