// Opens an IndexedDB database on first use, and again if the connection is lost.
import { promiseTimeout } from '@vueuse/core';
import { type IDBPDatabase, openDB } from 'idb';

/**
 * WebKit freezes a page that the player leaves. If that page was creating a database, later pages get no answer when
 * they open it. After this long they treat the storage as blocked, until the answer comes.
 */
const PATIENCE_MS = 5000;

interface Attempt {
  readonly opening: Promise<IDBPDatabase>;
  readonly patience: Promise<void>;
}

/** A function that gives the open database, or rejects if it is blocked. `create` makes the stores of a new one. */
export function connectionTo(name: string, create: (fresh: IDBPDatabase) => void): () => Promise<IDBPDatabase> {
  let attempt: Attempt | undefined;

  function forget(): void {
    attempt = undefined;
  }

  /** A later version of the app, in another tab, is waiting to upgrade the database. */
  async function standAside(): Promise<void> {
    (await attempt?.opening)?.close();
    forget();
  }

  function open(): Attempt {
    const opening = openDB(name, 1, { upgrade: create, terminated: forget, blocking: standAside });
    opening.catch(forget);
    return { opening, patience: promiseTimeout(PATIENCE_MS) };
  }

  return async () => {
    attempt ??= open();
    const database = await Promise.race([attempt.opening, attempt.patience]);
    if (!database) throw new Error('This browser’s storage does not answer.');
    return database;
  };
}
