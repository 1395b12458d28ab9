import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { engineId } from '../../engine/identity';
import type { Level } from '../../engine/plan/levels';
import type { VariantId } from '../../rules/variant';
import { spread } from '../spread';
import type { Job } from './job';
import { progressLine } from './progress-line';
import { allCores, jobsDigest, Threads } from './threads';

type ProgressListener = (done: number, total: number) => void;

function readCheckpoint(file: string): Map<string, unknown> {
  const results = new Map<string, unknown>();
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  for (const line of lines) {
    try {
      const [key, output] = JSON.parse(line) as [string, unknown];
      results.set(key, output);
    } catch {
      // A stop can leave half a line, whose job is simply run again.
    }
  }
  return results;
}

/** Runs jobs on threads, and notes each result in a file, so that the same call later does only what is left. */
export class Batch {
  private readonly threads: Threads;
  private readonly file?: string;
  private readonly results: Map<string, unknown>;
  private readonly onProgress: ProgressListener;

  constructor(threads: Threads, file: string | undefined, onProgress: ProgressListener) {
    this.threads = threads;
    this.file = file;
    this.results = file ? readCheckpoint(file) : new Map();
    this.onProgress = onProgress;
  }

  /** A noted result is used again only for the same job, input and engine. */
  async run<Input extends { readonly variant: VariantId }, Output>(
    job: Job<Input, Output>,
    inputs: readonly Input[],
    level: Level = 'quick',
  ): Promise<Output[]> {
    const variants = new Set(inputs.map(({ variant }) => variant));
    const engines = new Map([...variants].map((variant) => [variant, engineId(variant, level)]));
    const keyOf = (input: Input): string => `${engines.get(input.variant)} ${job.name} ${JSON.stringify(input)}`;
    const left = inputs.filter((input) => !this.results.has(keyOf(input)));
    let done = inputs.length - left.length;
    const onResult = (output: Output, input: Input): void => {
      this.results.set(keyOf(input), output);
      if (this.file) appendFileSync(this.file, `\n${JSON.stringify([keyOf(input), output])}`);
      done++;
      this.onProgress(done, inputs.length);
    };
    if (this.file) mkdirSync(dirname(this.file), { recursive: true });
    await spread(this.threads.poolFor(job), left, { onResult });
    return inputs.map((input) => this.results.get(keyOf(input)) as Output);
  }
}

/**
 * The project's own long runs share one checkpoint, so the study and the benchmarks never play a game twice. Their jobs
 * rest on more than the engine, such as the analysis and its fitted curves, so each build of the jobs has its own.
 * They use every core, unless the environment's `THREADS` says how many.
 */
export function withBatch<T>(work: (batch: Batch) => Promise<T>): Promise<T> {
  const size = Number(process.env.THREADS) || allCores();
  const checkpoint = `.runs/results-${jobsDigest()}.jsonl`;
  return Threads.with(size, (threads) => work(new Batch(threads, checkpoint, progressLine('Jobs'))));
}
