// The engine runs in web workers, so that the page never waits for it.
import { type Remote, wrap } from 'comlink';
import { shallowRef } from 'vue';
import type { Crew } from '../../jobs/spread';
import { MOST_ANALYSTS } from '../../jobs/shared-analysis';
import { useNotices } from '../ui/notices';
import type { Door } from './worker';

/** The tasks of a worker, as the page calls them. */
export type Engine = Remote<Door>;

const DIED = Symbol('died');
const TRIES = 2;
const NO_WEBASSEMBLY =
  'Hints and reviews need WebAssembly, which this browser lacks or has switched off. You can still play and step through games.';

/** Why the engine cannot run here, once that is known. A page shows it in place of "thinking". */
export const engineFault = shallowRef<string | undefined>('WebAssembly' in globalThis ? undefined : NO_WEBASSEMBLY);

interface Running {
  readonly engine: Engine;
  readonly death: Promise<typeof DIED>;
}

/** A worker holds a lock for life, so the page gets that lock when it dies, even by a death that raises no event. */
function deathOf(worker: Worker, engine: Engine): Promise<void> {
  return new Promise((died) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      died();
    });
    const lock = `spinneret.worker.${Math.random()}`;
    engine
      .holdLock(lock)
      .then(() => navigator.locks.request(lock, () => died()))
      // Pages on plain HTTP have no locks, and rely on the error event alone.
      .catch(() => undefined);
  });
}

/** One worker, started on first use and again if it dies. */
class EngineWorker {
  /** Tasks given to it and not yet answered. */
  waiting = 0;
  private running?: Running;

  /** A task that its worker's death cuts short is tried once more. */
  async ask<T>(task: (engine: Engine) => Promise<T>): Promise<T> {
    if (engineFault.value) throw new Error(engineFault.value);
    this.waiting++;
    try {
      for (let tries = 0; tries < TRIES; tries++) {
        this.running ??= this.start();
        const answer = await Promise.race([task(this.running.engine), this.running.death]);
        if (answer !== DIED) return answer;
      }
      throw new Error('The engine keeps stopping. Reload the page to try again.');
    } catch (error) {
      // An old browser has WebAssembly, but cannot compile the engine.
      if (!(error instanceof Error && error.message.includes('WebAssembly'))) throw error;
      engineFault.value = NO_WEBASSEMBLY;
      throw new Error(NO_WEBASSEMBLY, { cause: error });
    } finally {
      this.waiting--;
    }
  }

  private start(): Running {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const engine = wrap<Door>(worker);
    const death = deathOf(worker, engine).then((): typeof DIED => {
      worker.terminate();
      this.running = undefined;
      useNotices().say({ text: 'The engine stopped, and was restarted.' });
      return DIED;
    });
    return { engine, death };
  }
}

/** Separate workers, so that a hint never waits behind an analysis or the solver. */
export const engineWorkers = { hint: new EngineWorker(), analysis: new EngineWorker(), solver: new EngineWorker() };

/** As many as leave the page a core of its own. */
export const QUIET_ANALYSTS = Math.min(MOST_ANALYSTS, Math.max(1, navigator.hardwareConcurrency - 1));
/** For work that the player is waiting for, which gets both cores where there are only two. */
export const ANALYSTS = Math.max(2, QUIET_ANALYSTS);
const analysts = [engineWorkers.analysis, ...Array.from({ length: ANALYSTS - 1 }, () => new EngineWorker())];

/** The first `size` of the workers that share long jobs, set to one task. Each input goes to the least busy. */
export function crewOf<Input, Output>(
  size: number,
  task: (engine: Engine, input: Input) => Promise<Output>,
): Crew<Input, Output> {
  const workers = analysts.slice(0, size);
  const run = (input: Input): Promise<Output> => {
    const [freest] = workers.toSorted((a, b) => a.waiting - b.waiting);
    return freest.ask((engine) => task(engine, input));
  };
  return { size: workers.length, run };
}
