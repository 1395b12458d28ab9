import { expose } from 'comlink';
import { tasks } from '../../api/tasks';

/** Holds a lock for life. The page asks for the same lock, and so learns of a death that raises no event. */
const holdLock = (name: string): Promise<void> =>
  new Promise((held, refused) => void navigator.locks.request(name, () => new Promise(() => held())).catch(refused));

const door = { ...tasks, holdLock };
export type Door = typeof door;

expose(door);
