import { Command, InvalidArgumentError, Option } from 'commander';
import { engineGame } from '../api/engine-game';
import type { Level } from '../api/replies';
import { attempt, SpinneretError } from '../base/error';
import { range } from '../base/numbers';
import { engineId } from '../engine/identity';
import { decode } from '../formats/decode';
import { Batch } from '../jobs/node/batch';
import { progressLine } from '../jobs/node/progress-line';
import { allCores, Threads } from '../jobs/node/threads';
import { readVariant } from '../rules/spelling';
import type { VariantId } from '../rules/variant';
import { asInputError, readBytes } from './input-files';
import { levelOption, numberBetween } from './options';
import { complain, print, printJson, warn } from './output';
import { readRun } from './read-run';
import { checkpointOf, contentsAt, occupiedError, openCheckpoint, writeRun } from './run-file';
import { kindText, type Run, runCsv, type RunKind, runOf, runText } from './runs';

interface SimulateOptions {
  variant: VariantId;
  games?: number;
  from: number;
  level: Level;
  threads: number;
  out?: string;
  force?: boolean;
  merge?: string[];
  json?: boolean;
  csv?: boolean;
}

function variantOption(text: string): VariantId {
  const variant = attempt(() => readVariant(text));
  if (variant instanceof SpinneretError) throw new InvalidArgumentError(variant.message);
  return variant;
}

const kindOf = ({ variant, level }: SimulateOptions): RunKind => ({ variant, level, engine: engineId(variant, level) });

async function playRun(options: SimulateOptions, games: number): Promise<Run> {
  const { variant, from, level, threads, out } = options;
  const inputs = range(from, games).map((deal) => ({ variant, level, deal }));
  const results = await Threads.with(Math.min(threads, games), (pool) =>
    new Batch(pool, out && checkpointOf(out), progressLine('Games')).run(engineGame, inputs, level),
  );
  return runOf(kindOf(options), results);
}

function isRunAskedFor(run: Run, options: SimulateOptions, games: number): boolean {
  const hasThoseDeals = run.games === games && run.deals.every(({ deal }, index) => deal === options.from + index);
  return hasThoseDeals && kindText(run) === kindText(kindOf(options));
}

async function playInto(out: string, options: SimulateOptions, games: number): Promise<Run> {
  const contents = contentsAt(out);
  if (contents !== 'nothing' && !options.force) {
    if (contents === 'other' || !isRunAskedFor(contents, options, games)) throw occupiedError(contents);
    warn(out, 'This run is finished already, so nothing was played.');
    return contents;
  }
  openCheckpoint(out);
  const run = await playRun(options, games);
  writeRun(out, run, options.csv ?? false);
  return run;
}

/** Undefined once a fault is reported. */
async function mergeRuns(files: readonly string[]): Promise<Run | undefined> {
  const runs: Run[] = [];
  for (const file of files) {
    const bytes = await readBytes(file);
    if (!bytes) continue;
    const run = attempt(() => readRun(decode(bytes)));
    if (run instanceof SpinneretError) complain(file, run);
    else if (kindText(run) === kindText(runs[0] ?? run)) runs.push(run);
    else complain(file, { message: `This run is ${kindText(run)}, but the first is ${kindText(runs[0])}` });
  }
  const deals = runs.flatMap((run) => run.deals);
  return runs.length === files.length ? runOf(runs[0], deals) : undefined;
}

function holdsAllOf(whole: Run, part: Run): boolean {
  const deals = new Set(whole.deals.map(({ deal }) => deal));
  return kindText(whole) === kindText(part) && part.deals.every(({ deal }) => deals.has(deal));
}

/** A merge may replace one of its own parts, since nothing is lost. */
function writeMerged(out: string, merged: Run, { force, csv }: SimulateOptions): void {
  const contents = contentsAt(out);
  if (contents !== 'nothing' && !force && (contents === 'other' || !holdsAllOf(merged, contents)))
    throw occupiedError(contents);
  writeRun(out, merged, csv ?? false);
}

async function runFor(options: SimulateOptions, command: Command): Promise<Run | undefined> {
  const { merge, games, out } = options;
  if (merge) {
    const merged = await mergeRuns(merge);
    if (merged && out) writeMerged(out, merged, options);
    return merged;
  }
  if (games === undefined) return command.error('error: give --games N, or --merge FILE…');
  return out ? playInto(out, options, games) : playRun(options, games);
}

async function simulateAction(options: SimulateOptions, command: Command): Promise<void> {
  try {
    const run = await runFor(options, command);
    if (!run) return;
    if (options.json) printJson(run);
    else print(options.csv ? runCsv(run) : runText(run));
  } catch (error) {
    complain(options.out ?? '-', asInputError(error));
  }
}

export const simulate = new Command('simulate')
  .description('the engine’s win rate on numbered deals, with its interval')
  .option('--variant <id>', 'the game', variantOption, 'spider')
  .option('--games <n>', 'how many deals', numberBetween(1, 1e6))
  .option('--from <n>', 'the first deal', numberBetween(1, 1e15), 1)
  .addOption(levelOption())
  .option('--threads <n>', 'worker threads', numberBetween(1, 256), allCores())
  .option('--out <file>', 'write every deal’s result as .json or .csv; the same command resumes a stopped run')
  .option('--force', 'let --out replace a file that exists')
  .addOption(new Option('--merge <files...>', 'join earlier runs in place of playing').conflicts('games'))
  .option('--json', 'print JSON')
  .addOption(new Option('--csv', 'print CSV').conflicts('json'))
  .action(simulateAction);
