import { rmSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Level } from '../api/replies';
import { readVariant } from '../rules/spelling';
import { decode } from '../formats/decode';
import { Batch } from '../jobs/node/batch';
import { writeSafely } from '../jobs/node/safe-write';
import { progressLine } from '../jobs/node/progress-line';
import { allCores, Threads } from '../jobs/node/threads';
import { attempt, SpinneretError } from '../base/error';
import type { VariantId } from '../rules/variant';
import { asInputError, readBytes } from './input';
import { levelOption, numberBetween } from './options';
import { complain, print, printJson } from './output';
import { readRun, type Run, runCsv, runOf, runText } from './runs';
import { range } from '../base/numbers';
import { engineId } from '../engine/identity';
import { engineGame } from '../api/engine-game';

interface Options {
  variant: VariantId;
  games?: number;
  from: number;
  level: Level;
  threads: number;
  out?: string;
  merge?: string[];
  json?: boolean;
  csv?: boolean;
}

const checkpointOf = (out: string): string => `${out}.progress`;

function variantOption(text: string): VariantId {
  const variant = attempt(() => readVariant(text));
  if (variant instanceof SpinneretError) throw new InvalidArgumentError(variant.message);
  return variant;
}

async function playRun({ variant, from, level, threads, out }: Options, games: number): Promise<Run> {
  const inputs = range(from, games).map((deal) => ({ variant, level, deal }));
  const rows = await Threads.with(Math.min(threads, games), (pool) =>
    new Batch(pool, out && checkpointOf(out), progressLine('Games')).run(engineGame, inputs, level),
  );
  return runOf({ variant, level, engine: engineId(variant, level) }, rows);
}

async function mergeRuns(files: readonly string[]): Promise<Run | undefined> {
  const runs: Run[] = [];
  const kindOf = ({ variant, level, engine }: Run): string => `${variant} at ${level} by engine ${engine}`;
  for (const file of files) {
    const bytes = await readBytes(file);
    const run = bytes && attempt(() => readRun(decode(bytes)));
    if (run instanceof SpinneretError) complain(file, run);
    else if (run && kindOf(run) !== kindOf(runs[0] ?? run))
      complain(file, { message: `This run is ${kindOf(run)}, but the first is ${kindOf(runs[0])}` });
    else if (run) runs.push(run);
  }
  return runs.length === files.length
    ? runOf(
        runs[0],
        runs.flatMap(({ deals }) => deals),
      )
    : undefined;
}

async function simulateAction(options: Options, command: Command): Promise<void> {
  const { merge, games, out, json, csv } = options;
  try {
    const run = merge
      ? await mergeRuns(merge)
      : await playRun(options, games ?? command.error('error: give --games N, or --merge FILE…'));
    if (!run) return;
    if (out) {
      writeSafely(out, `${/\.csv$/i.test(out) || csv ? runCsv(run) : JSON.stringify(run)}\n`);
      rmSync(checkpointOf(out), { force: true });
    }
    if (json) printJson(run);
    else print(csv ? runCsv(run) : runText(run));
  } catch (error) {
    complain(out ?? '-', asInputError(error));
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
  .addOption(new Option('--merge <files...>', 'join earlier runs in place of playing').conflicts('games'))
  .option('--json', 'print JSON')
  .addOption(new Option('--csv', 'print CSV').conflicts('json'))
  .action(simulateAction);
