// Opens an IndexedDB database on first use, and again if the connection is lost. WebKit freezes a page that the player
// leaves, with whatever it was doing in a database, so this also keeps such a page from holding up the next.
import { promiseTimeout, useEventListener } from '@vueuse/core';
import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

/** A page that froze while it opened a database leaves others with no answer. After this long, that counts as blocked. */
const PATIENCE_MS = 5000;
/** How a browser says that it has closed the connection. Safari does so, with no event, while it is in the background. */
const CONNECTION_LOST = ['InvalidStateError', 'UnknownError'];

/** Does some work in one transaction on one store. */
type InTransaction = <Mode extends IDBTransactionMode, Result>(
  store: string,
  mode: Mode,
  work: (store: IDBPObjectStore<unknown, [string], string, Mode>) => Promise<Result>,
) => Promise<Result>;

/** `create` makes the stores of a new database. */
export function connectionTo(name: string, create: (fresh: IDBPDatabase) => void): InTransaction {
  let connection: { opening: Promise<IDBPDatabase>; patience: Promise<void> } | undefined;

  function close(): void {
    connection?.opening.then((database) => database.close()).catch(() => undefined);
    connection = undefined;
  }

  const once: InTransaction = async (store, mode, work) => {
    if (!connection) {
      // `blocking`: a later version of the app, in another tab, is waiting to upgrade the database.
      const opening = openDB(name, 1, { upgrade: create, terminated: close, blocking: close });
      opening.catch(close);
      connection = { opening, patience: promiseTimeout(PATIENCE_MS) };
    }
    const database = await Promise.race([connection.opening, connection.patience]);
    if (!database) throw new Error('This browser’s storage does not answer.');
    const transaction = database.transaction(store, mode);
    // A frozen page's transaction would keep the store locked.
    const stopListening = useEventListener('pagehide', ({ persisted }) => persisted && transaction.abort());
    const [result] = await Promise.all([work(transaction.store), transaction.done]).finally(stopListening);
    return result;
  };

  return (store, mode, work) =>
    once(store, mode, work).catch((error: Error) => {
      if (!CONNECTION_LOST.includes(error.name)) throw error;
      close();
      return once(store, mode, work);
    });
}
