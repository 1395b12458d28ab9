// The library's IndexedDB store. Each change reads and writes in one transaction, so tabs cannot undo each other.
import type { IDBPObjectStore } from 'idb';
import { connectionTo } from '../connection';
import { Holdings, type Placed } from './holdings';
import { type GameRecord, isRecord } from './record';
import { type Write, writtenOver } from './record-write';

const STORE = 'games';
type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>;

const database = connectionTo('spinneret', (fresh) => fresh.createObjectStore(STORE, { keyPath: 'id' }));

async function inTransaction<T>(work: (store: Store) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(STORE, 'readwrite');
  const [result] = await Promise.all([work(transaction.store), transaction.done]);
  return result;
}

async function putChanged(store: Store, placed: readonly Placed[]): Promise<void> {
  const changed = placed.filter(({ outcome }) => outcome !== 'unchanged');
  await Promise.all(changed.map(({ record }) => store.put(record)));
}

export const readAll = async (): Promise<unknown[]> => (await database()).getAll(STORE);
export const readOne = async (id: string): Promise<unknown> => (await database()).get(STORE, id);

export const commit = (write: Write): Promise<Placed> =>
  inTransaction(async (store) => {
    const stored: unknown = await store.get(write.record.id);
    const placed = writtenOver(write, stored) ?? new Holdings(await store.getAll()).place(write.record);
    await putChanged(store, [placed]);
    return placed;
  });

export const placeAll = (records: readonly GameRecord[]): Promise<Placed[]> =>
  inTransaction(async (store) => {
    const holdings = new Holdings(await store.getAll());
    const placed = records.map((record) => holdings.place(record));
    await putChanged(store, placed);
    return placed;
  });

/** Changes a record as it stands now, which may be later than the page has seen. */
export const amend = (id: string, change: Partial<GameRecord>): Promise<GameRecord | undefined> =>
  inTransaction(async (store) => {
    const stored: unknown = await store.get(id);
    if (!isRecord(stored)) return undefined;
    const record = { ...stored, ...change };
    await store.put(record);
    return record;
  });

/** Gives back the record as it stood. */
export const remove = (id: string): Promise<GameRecord | undefined> =>
  inTransaction(async (store) => {
    const stored: unknown = await store.get(id);
    if (!isRecord(stored)) return undefined;
    await store.delete(id);
    return stored;
  });
