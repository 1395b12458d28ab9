import { type Remote, wrap } from 'comlink';
import { useNotices } from '../ui/notices';
import type { Door } from './worker';

const DIED = Symbol('died');

interface Running {
  readonly door: Remote<Door>;
  readonly death: Promise<typeof DIED>;
}

/** One worker, started on first use and again if it dies. */
class EngineWorker {
  private running?: Running;

  private start(): Running {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const door = wrap<Door>(worker);
    const death = new Promise((died) => {
      worker.addEventListener('error', (event) => died(event.preventDefault()));
      // Where locks are not to be had, the error event alone must do.
      const lock = `spinneret.worker.${Math.random()}`;
      door
        .holdLock(lock)
        .then(() => navigator.locks.request(lock, died))
        .catch(() => undefined);
    }).then((): typeof DIED => {
      worker.terminate();
      this.running = undefined;
      useNotices().say({ text: 'The engine stopped, and was restarted.' });
      return DIED;
    });
    return { door, death };
  }

  /** A task that its worker's death cuts short is tried once more. */
  async ask<T>(task: (door: Remote<Door>) => Promise<T>): Promise<T> {
    for (let tries = 0; tries < 2; tries++) {
      const { door, death } = (this.running ??= this.start());
      const answer = await Promise.race([task(door), death]);
      if (answer !== DIED) return answer;
    }
    throw new Error('The engine keeps stopping. Reload the page to try again.');
  }
}

/** Separate workers, so that a hint never waits behind an analysis or the solver. */
export const engineWorkers = { hint: new EngineWorker(), analysis: new EngineWorker(), solver: new EngineWorker() };
