import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { JOBS } from './jobs';

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type Input<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type Output<Name extends JobName> = ReturnType<Jobs[Name]>;

export const allCores = (): number => availableParallelism();

/** Worker threads that run the functions in `jobs.ts`. Each keeps its own state from one job to the next. */
export class Threads {
  private readonly workers: Worker[];

  constructor(count: number) {
    // The build puts thread.js beside every other file of the command.
    const script = new URL(/* @vite-ignore */ './thread.js', import.meta.url);
    this.workers = Array.from({ length: count }, () => new Worker(script));
  }

  runOn<Name extends JobName>(thread: number, name: Name, input: Input<Name>): Promise<Output<Name>> {
    const worker = this.workers[thread];
    return new Promise((resolve, reject) => {
      worker.once('error', reject).once('message', (output: Output<Name>) => {
        worker.off('error', reject);
        resolve(output);
      });
      worker.postMessage({ name, input });
    });
  }

  /** Runs a job on each input, on whichever thread is free, and gives the results in order. */
  async map<Name extends JobName>(
    name: Name,
    inputs: readonly Input<Name>[],
    onResult?: (output: Output<Name>, index: number) => void,
  ): Promise<Output<Name>[]> {
    const outputs: Output<Name>[] = [];
    let next = 0;
    const work = async (_: Worker, thread: number): Promise<void> => {
      for (let index = next++; index < inputs.length; index = next++) {
        outputs[index] = await this.runOn(thread, name, inputs[index]);
        onResult?.(outputs[index], index);
      }
    };
    await Promise.all(this.workers.map(work));
    return outputs;
  }

  static async with<T>(count: number, work: (threads: Threads) => Promise<T>): Promise<T> {
    const threads = new Threads(count);
    try {
      return await work(threads);
    } finally {
      await Promise.all(threads.workers.map((worker) => worker.terminate()));
    }
  }
}
