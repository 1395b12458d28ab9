import { shallowReactive } from 'vue';
import { messageOf } from './notices';

/** Long work that the reader may stop, and take up again. */
export interface Job {
  /** `stopped`: by the reader, or by a fault. */
  state: 'new' | 'running' | 'stopped' | 'done';
  fault?: string;
  run(): Promise<void>;
  stop(): void;
}

/** Each run cuts short the one before it, by the signal. */
export function jobOf(work: (signal: AbortSignal) => Promise<void>): Job {
  let running = new AbortController();

  async function run(): Promise<void> {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    Object.assign(job, { state: 'running', fault: undefined });
    const fault = await work(signal).then(() => undefined, messageOf);
    if (!signal.aborted) Object.assign(job, { state: fault === undefined ? 'done' : 'stopped', fault });
  }

  function stop(): void {
    running.abort();
    if (job.state === 'running') job.state = 'stopped';
  }

  const job = shallowReactive<Job>({ state: 'new', run, stop });
  return job;
}
