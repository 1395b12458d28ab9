import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Level, LEVELS } from '../engine/planner';
import { networkOf } from '../engine/shipped';
import type { VariantId } from '../rules/variant';
import { progressLine } from './progress';
import { allCores, type Input, type JobName, type Output, Threads } from './threads';

/** Names the engine, so that results of one are never resumed or merged with another's. */
export const engineId = (variant: VariantId, level: Level): string =>
  createHash('sha256')
    .update(networkOf(variant) + JSON.stringify(LEVELS[level]))
    .digest('hex')
    .slice(0, 12);

type Job<Name extends JobName> = Input<Name> & { readonly variant: VariantId };

function readDone(file: string): Map<string, unknown> {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return new Map(
    lines.flatMap((line) => {
      try {
        return [JSON.parse(line) as [string, unknown]];
      } catch {
        // A stop can leave half a line, whose job is simply run again.
        return [];
      }
    }),
  );
}

/** Runs jobs on threads, and notes each result in a file, so that the same call later does only what is left. */
export class Batch {
  private readonly threads: Threads;
  private readonly file?: string;
  private readonly done: Map<string, unknown>;
  private readonly progress: (done: number, total: number) => void;

  constructor(threads: Threads, file: string | undefined, progress: (done: number, total: number) => void) {
    this.threads = threads;
    this.file = file;
    this.done = file ? readDone(file) : new Map();
    this.progress = progress;
  }

  async run<Name extends JobName>(
    name: Name,
    inputs: readonly Job<Name>[],
    level: Level = 'quick',
  ): Promise<Output<Name>[]> {
    const { file, done } = this;
    const variants = new Set(inputs.map(({ variant }) => variant));
    const engines = new Map([...variants].map((variant) => [variant, engineId(variant, level)]));
    const keyOf = (input: Job<Name>): string => `${engines.get(input.variant)} ${name} ${JSON.stringify(input)}`;
    const left = inputs.filter((input) => !done.has(keyOf(input)));
    let count = inputs.length - left.length;
    if (file) mkdirSync(dirname(file), { recursive: true });
    await this.threads.map(name, left, (output, index) => {
      done.set(keyOf(left[index]), output);
      if (file) appendFileSync(file, `\n${JSON.stringify([keyOf(left[index]), output])}`);
      this.progress(++count, inputs.length);
    });
    return inputs.map((input) => done.get(keyOf(input)) as Output<Name>);
  }
}

/** The project's own long runs share one checkpoint, so the study and the benchmarks never play a game twice. */
export const withBatch = <T>(work: (batch: Batch) => Promise<T>): Promise<T> =>
  Threads.with(allCores(), (threads) => work(new Batch(threads, '.runs/results.jsonl', progressLine('Jobs'))));
