import { appendFileSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command, Option } from 'commander';
import { engineGame } from '../api/engine-game';
import type { PlayLevel } from '../api/play-out';
import { counted } from '../base/english';
import { refuse } from '../base/error';
import { range } from '../base/numbers';
import { engineId } from '../engine/identity';
import { Batch } from '../jobs/node/batch';
import { progressLine } from '../jobs/node/progress-line';
import { writeSafely } from '../jobs/node/safe-write';
import { LIMITS } from '../formats/limits';
import { allCores, jobsDigest, Threads } from '../jobs/node/threads';
import type { Sight } from '../method/method';
import type { VariantId } from '../rules/variant';
import { readText, reporting } from './input-files';
import { numberBetween, playLevelOption, sightOption, variantOption } from './options';
import { print, printJson, warn } from './output';
import { readRows } from './read-run';
import { csvLines, kindText, type Row, type Run, runOf, runText } from './runs';

interface SimulateOptions {
  variant: VariantId;
  games?: number;
  from: number;
  level: PlayLevel;
  sight: Sight;
  threads: number;
  out?: string;
  force?: boolean;
  merge?: string[];
  json?: boolean;
  csv?: boolean;
}

/** The run that `--out` holds, if it `isHarmless` to replace. Any other file there is refused, unless by force. */
async function runAt({ out, force }: SimulateOptions, isHarmless: (run: Run) => boolean): Promise<Run | undefined> {
  if (!out) return undefined;
  const stats = statSync(out, { throwIfNoEntry: false });
  if (/[\\/]$/.test(out) || (stats && !stats.isFile()))
    refuse('file', 'This is a folder or a device: give --out the name of a file');
  if (!stats?.size || force) return undefined;
  const run = await readText(out, LIMITS.runBytes)
    .then((text) => runOf(readRows(text)))
    .catch(() => undefined);
  if (run && isHarmless(run)) return run;
  const what = run ? `This file holds another run, of ${counted(run.games, 'deal')}` : 'This file exists';
  return refuse('file', `${what}. Choose another name, or add --force to replace it`);
}

function writeRun({ out, csv }: SimulateOptions, run: Run): void {
  if (out) writeSafely(out, `${csv || /\.csv$/i.test(out) ? csvLines(run).join('\n') : JSON.stringify(run)}\n`);
}

/** All that can go wrong with `--out` is found before any game is played. */
async function playRun(options: SimulateOptions, games: number): Promise<Run> {
  const { variant, from, level, sight, threads, out } = options;
  // No network names the method, so the code of the jobs does.
  const ofMethod = level === 'method' && { sight, engine: `${jobsDigest()}-method` };
  const engineLevel = level === 'method' ? 'quick' : level;
  const kind = { variant, level, engine: engineId(variant, engineLevel), ...ofMethod };
  const finished = await runAt(
    options,
    (run) =>
      kindText(run) === kindText(kind) &&
      run.games === games &&
      run.deals.every(({ deal }, nth) => deal === from + nth),
  );
  if (out && finished) {
    warn(out, 'This run is finished already, so nothing was played.');
    return finished;
  }
  // Each result is noted here as it comes, so that a stopped run can go on. Making it proves that the folder is writable.
  const checkpoint = out && `${out}.progress`;
  if (checkpoint) {
    mkdirSync(dirname(checkpoint), { recursive: true });
    appendFileSync(checkpoint, '');
  }
  const inputs = range(from, games).map((deal) => ({ variant, level, deal, ...ofMethod }));
  const results = await Threads.with(Math.min(threads, games), (pool) =>
    new Batch(pool, checkpoint, progressLine('Games')).run(engineGame, inputs, engineLevel),
  );
  const run = runOf(results.map((result) => ({ ...kind, ...result })));
  writeRun(options, run);
  if (checkpoint) rmSync(checkpoint, { force: true });
  return run;
}

/** Undefined once a fault is reported. */
async function mergeRuns(options: SimulateOptions, files: readonly string[]): Promise<Run | undefined> {
  let rows: Row[] = [];
  let merged: Run | undefined;
  for (const file of files) {
    await reporting(file, async () => {
      const more = [...rows, ...readRows(await readText(file, LIMITS.runBytes))];
      merged = runOf(more);
      rows = more;
    });
  }
  if (!merged || process.exitCode) return undefined;
  // A merge may replace one of its own parts, since nothing is lost.
  const kept = new Set(csvLines(merged));
  await runAt(options, (run) => csvLines(run).every((line) => kept.has(line)));
  writeRun(options, merged);
  return merged;
}

async function simulateAction(options: SimulateOptions, command: Command): Promise<void> {
  const { merge, games = merge ? 0 : command.error('error: give --games N, or --merge FILE…') } = options;
  const run = await reporting(options.out ?? '-', () => (merge ? mergeRuns(options, merge) : playRun(options, games)));
  if (!run) return;
  if (options.json) printJson(run);
  else print(options.csv ? csvLines(run).join('\n') : runText(run));
}

export const simulate = new Command('simulate')
  .description('the win rate of the engine or the method on numbered deals, with its interval')
  .option('--variant <id>', 'the game', variantOption, 'spider')
  .option('--games <n>', 'how many deals', numberBetween(1, 1e6))
  .option('--from <n>', 'the first deal', numberBetween(1, 1e15), 1)
  .addOption(playLevelOption())
  .addOption(sightOption())
  .option('--threads <n>', 'worker threads', numberBetween(1, 256), allCores())
  .option('--out <file>', 'write every deal’s result as .json or .csv; the same command resumes a stopped run')
  .option('--force', 'let --out replace a file that exists')
  .addOption(new Option('--merge <files...>', 'join earlier runs in place of playing').conflicts('games'))
  .option('--json', 'print JSON')
  .addOption(new Option('--csv', 'print CSV').conflicts('json'))
  .action(simulateAction);
