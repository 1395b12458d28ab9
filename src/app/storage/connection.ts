// Opens an IndexedDB database on first use, and again if the connection is lost. WebKit freezes a page that the player
// leaves, with whatever it was doing in a database, so this also keeps such a page from holding up the next.
import { promiseTimeout, useEventListener } from '@vueuse/core';
import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

/** A page that froze while it opened a database leaves others with no answer. After this long, that counts as blocked. */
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

export type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, [string], string, Mode>;

/** Does the work in one transaction, which is given up if the page is frozen first: it would keep the store locked. */
export async function inTransaction<Mode extends IDBTransactionMode, Result>(
  database: IDBPDatabase,
  storeName: string,
  mode: Mode,
  work: (store: Store<Mode>) => Promise<Result>,
): Promise<Result> {
  const transaction = database.transaction(storeName, mode);
  const stopListening = useEventListener('pagehide', ({ persisted }) => {
    if (persisted) transaction.abort();
  });
  try {
    const [result] = await Promise.all([work(transaction.store), transaction.done]);
    return result;
  } finally {
    stopListening();
  }
}
