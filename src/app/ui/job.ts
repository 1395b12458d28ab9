import { onScopeDispose, shallowReactive } from 'vue';
import { messageOf } from './notices';

/** Long work that the reader may stop, and take up again. */
export interface Job<Args extends unknown[] = []> {
  /** `stopped`: by the reader, or by a fault. */
  state: 'new' | 'running' | 'stopped' | 'done';
  fault?: string;
  run(...args: Args): Promise<void>;
  stop(): void;
}

/** Each run cuts short the one before it, by the signal. So does the end of the calling component. */
export function jobOf<Args extends unknown[] = []>(
  work: (signal: AbortSignal, ...args: Args) => Promise<void>,
): Job<Args> {
  let running = new AbortController();

  async function run(...args: Args): Promise<void> {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    Object.assign(job, { state: 'running', fault: undefined });
    const fault = await work(signal, ...args).then(() => undefined, messageOf);
    if (!signal.aborted) Object.assign(job, { state: fault === undefined ? 'done' : 'stopped', fault });
  }

  function stop(): void {
    running.abort();
    job.fault = undefined;
    if (job.state === 'running') job.state = 'stopped';
  }

  const job = shallowReactive<Job<Args>>({ state: 'new', run, stop });
  onScopeDispose(stop, true);
  return job;
}
