import { expose } from 'comlink';
import { tasks } from '../../api/tasks';
import { withNetworks } from '../../engine/network/shipped';

/** Holds a lock for life. The page asks for the same lock, and so learns of a death that raises no event. */
const holdLock = (name: string): Promise<void> =>
  new Promise((held, refused) => void navigator.locks.request(name, () => new Promise(() => held())).catch(refused));

export type WorkerTasks = typeof tasks & { holdLock: typeof holdLock };

type Task = (...args: never[]) => unknown;

const fetching = Object.entries<Task>(tasks).map(([name, task]) => [
  name,
  (...args: never[]) => withNetworks(() => task(...args)),
]);

expose({ ...Object.fromEntries(fetching), holdLock });
