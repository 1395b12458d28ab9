// The engine runs in web workers, so that the page never waits for it.
import type { Remote } from 'comlink';
import { shallowRef } from 'vue';
import type { Pool } from '../../jobs/spread';
import { MOST_ANALYSTS } from '../../jobs/shared-analysis';
import { useNotices } from '../ui/notices';
import type { WorkerTasks } from './worker';

/** The tasks of a worker, as the page calls them. */
export type Engine = Remote<WorkerTasks>;

const TRIES = 2;
const NO_MEMORY = 'The engine ran out of memory. Close other tabs or apps, and try again.';
const KEEPS_STOPPING = 'The engine keeps stopping. Reload the page to try again.';
const NO_WEBASSEMBLY =
  'Hints and reviews need WebAssembly, which this browser lacks or has switched off. You can still play and step through games.';

/** Why the engine cannot run here, once that is known. A page shows it in place of "thinking". */
export const engineFault = shallowRef<string | undefined>('WebAssembly' in globalThis ? undefined : NO_WEBASSEMBLY);

/** The worker is of no more use, but a new one may be. Its message is for when that fails too. */
class Stopped extends Error {}

/** Every browser has its own words for a lack of memory, and no type of error for it. */
function faultOf(error: unknown): unknown {
  const text = String(error);
  if (/out of memory|maximum memory|allocat/i.test(text)) return new Stopped(NO_MEMORY);
  if (/^RuntimeError|kernel aborted/.test(text)) return new Stopped(KEEPS_STOPPING);
  if (!text.startsWith('CompileError')) return error;
  // An old browser has WebAssembly, but cannot compile the engine.
  engineFault.value = NO_WEBASSEMBLY;
  return new Error(NO_WEBASSEMBLY, { cause: error });
}

interface Running {
  readonly engine: Engine;
  /** It rejects when the worker has stopped, which ends the wait for all its tasks. */
  readonly stopped: Promise<never>;
  stop(cause: Stopped): void;
}

async function start(onStop: () => void): Promise<Running> {
  // The table draws its cards before it loads anything of the engine.
  const { wrap } = await import('comlink');
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const engine = wrap<WorkerTasks>(worker);
  let stop!: Running['stop'];
  const stopped = new Promise<never>((_, reject) => {
    stop = reject;
  });
  stopped.catch(() => {
    worker.terminate();
    onStop();
    useNotices().say({ text: 'The engine stopped, and was restarted.' });
  });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    stop(new Stopped(KEEPS_STOPPING));
  });
  // A worker holds a lock for life, so the page gets that lock when it dies, even by a death that raises no event.
  const lock = `spinneret.worker.${Math.random()}`;
  engine
    .holdLock(lock)
    .then(() => navigator.locks.request(lock, () => stop(new Stopped(KEEPS_STOPPING))))
    // Pages on plain HTTP have no locks, and rely on the error event alone.
    .catch(() => undefined);
  return { engine, stopped, stop };
}

/** One worker, started on first use and again if it stops. */
class EngineWorker {
  /** Tasks given to it and not yet answered. */
  waiting = 0;
  private running?: Promise<Running>;

  /** A task that is cut short is tried once more. */
  async ask<T>(task: (engine: Engine) => Promise<T>, tries = TRIES): Promise<T> {
    if (engineFault.value) throw new Error(engineFault.value);
    this.running ??= start(() => {
      this.running = undefined;
    });
    this.waiting++;
    const { engine, stopped, stop } = await this.running.catch((error: unknown) => {
      this.waiting--;
      this.running = undefined;
      throw error;
    });
    try {
      return await Promise.race([task(engine), stopped]);
    } catch (error) {
      const fault = error instanceof Stopped ? error : faultOf(error);
      if (!(fault instanceof Stopped)) throw fault;
      stop(fault);
      await stopped.catch(() => undefined);
      if (tries === 1) throw fault;
      return this.ask(task, tries - 1);
    } finally {
      this.waiting--;
    }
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
export function poolOf<Input, Output>(
  size: number,
  task: (engine: Engine, input: Input) => Promise<Output>,
): Pool<Input, Output> {
  const workers = analysts.slice(0, size);
  const run = (input: Input): Promise<Output> => {
    const [freest] = workers.toSorted((a, b) => a.waiting - b.waiting);
    return freest.ask((engine) => task(engine, input));
  };
  return { size: workers.length, run };
}
