import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { Pool } from '../spread';
import type { Job } from './job';

export const allCores = (): number => availableParallelism();

/** The build puts it beside every other file of the command. */
const SCRIPT = new URL(/* @vite-ignore */ './thread.js', import.meta.url);

/** Changes with any code or data that a job can use, since the script names each file that it imports by its digest. */
export const jobsDigest = (): string => createHash('sha256').update(readFileSync(SCRIPT)).digest('hex').slice(0, 12);

/** Worker threads. Each keeps its own state from one job to the next, so a pool of one is a pinned thread. */
export class Threads {
  private readonly size: number;
  private readonly pool: Tinypool;

  constructor(size: number) {
    this.size = size;
    // A thread starts when it is first needed, and then stays until the pool closes.
    this.pool = new Tinypool({ filename: SCRIPT.href, minThreads: 0, maxThreads: size, idleTimeout: 2 ** 31 - 1 });
  }

  /** These threads, set to a job that `thread.js` offers. */
  poolFor<Input, Output>(job: Job<Input, Output>): Pool<Input, Output> {
    return { size: this.size, run: (input) => this.pool.run({ name: job.name, input }) };
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  static async with<T>(size: number, work: (threads: Threads) => Promise<T>): Promise<T> {
    const threads = new Threads(size);
    try {
      return await work(threads);
    } finally {
      await threads.close();
    }
  }
}
