// The library's IndexedDB store. Each change reads and writes in one transaction, so tabs cannot undo each other.
import { connectionTo, inTransaction, type Store } from '../connection';
import { Holdings, type Placed } from './holdings';
import { type GameRecord, isRecord } from './record';
import { type Write, writtenOver } from './record-write';

const STORE = 'games';

const database = connectionTo('spinneret', (fresh) => fresh.createObjectStore(STORE, { keyPath: 'id' }));

const reading = async <T>(work: (store: Store<'readonly'>) => Promise<T>): Promise<T> =>
  inTransaction(await database(), STORE, 'readonly', work);

const changing = async <T>(work: (store: Store<'readwrite'>) => Promise<T>): Promise<T> =>
  inTransaction(await database(), STORE, 'readwrite', work);

async function putChanged(store: Store<'readwrite'>, placed: readonly Placed[]): Promise<void> {
  const changed = placed.filter(({ outcome }) => outcome !== 'unchanged');
  await Promise.all(changed.map(({ record }) => store.put(record)));
}

export const readAll = (): Promise<unknown[]> => reading((store) => store.getAll());
export const readOne = (id: string): Promise<unknown> => reading((store) => store.get(id));

export const commit = (write: Write): Promise<Placed> =>
  changing(async (store) => {
    const stored: unknown = await store.get(write.record.id);
    const placed = writtenOver(write, stored) ?? new Holdings(await store.getAll()).place(write.record);
    await putChanged(store, [placed]);
    return placed;
  });

export const placeAll = (records: readonly GameRecord[]): Promise<Placed[]> =>
  changing(async (store) => {
    const holdings = new Holdings(await store.getAll());
    const placed = records.map((record) => holdings.place(record));
    await putChanged(store, placed);
    return placed;
  });

/** Changes a record as it stands now, which may be later than the page has seen. */
export const amend = (id: string, change: Partial<GameRecord>): Promise<GameRecord | undefined> =>
  changing(async (store) => {
    const stored: unknown = await store.get(id);
    if (!isRecord(stored)) return undefined;
    const record = { ...stored, ...change };
    await store.put(record);
    return record;
  });

/** Gives back the record as it stood. */
export const remove = (id: string): Promise<GameRecord | undefined> =>
  changing(async (store) => {
    const stored: unknown = await store.get(id);
    if (!isRecord(stored)) return undefined;
    await store.delete(id);
    return stored;
  });
