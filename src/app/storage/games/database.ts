import { type IDBPDatabase, openDB } from 'idb';
import { type GameRecord, isRecord, newId } from './record';

const STORE = 'games';
const JOURNAL = 'spinneret.journal.';

/** A new version of a record, and the version that its writer started from. */
export interface Write {
  readonly record: GameRecord;
  readonly base?: string;
}

let opening: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  const forget = (): undefined => (opening = undefined);
  const blocking = (): void => void opening?.then((open) => open.close()).then(forget);
  opening ??= openDB('spinneret', 1, {
    upgrade: (fresh) => fresh.createObjectStore(STORE, { keyPath: 'id' }),
    terminated: forget,
    blocking,
  });
  return opening.catch((error: unknown) => Promise.reject(forget() ?? error));
}

export const readAll = async (): Promise<unknown[]> => (await database()).getAll(STORE);
export const readOne = async (id: string): Promise<unknown> => (await database()).get(STORE, id);
export const remove = async (id: string): Promise<void> => (await database()).delete(STORE, id);

export async function putAll(records: readonly GameRecord[]): Promise<void> {
  const transaction = (await database()).transaction(STORE, 'readwrite');
  await Promise.all([...records.map((record) => transaction.store.put(record)), transaction.done]);
}

/** Changes a record as it stands in the database, in one transaction. */
export async function change(
  id: string,
  next: (stored: unknown) => GameRecord | undefined,
): Promise<GameRecord | undefined> {
  const transaction = (await database()).transaction(STORE, 'readwrite');
  const work = async (): Promise<GameRecord | undefined> => {
    const record = next(await transaction.store.get(id));
    if (record) await transaction.store.put(record);
    return record;
  };
  return (await Promise.all([work(), transaction.done]))[0];
}

/** What to store. Another tab's work, and a damaged record, are never written over: the write goes under a new id. */
export function merged({ record, base }: Write, stored: unknown): GameRecord | undefined {
  if (stored === undefined) return record;
  if (!isRecord(stored)) return { ...record, id: newId() };
  const [[writer, count], [lastWriter, lastCount]] = [record.rev.split(':'), stored.rev.split(':')];
  if (writer === lastWriter && Number(count) <= Number(lastCount)) return undefined;
  const follows = writer === lastWriter || stored.rev === base || stored.log === record.log;
  return { ...record, title: stored.title, id: follows ? record.id : newId() };
}

function inJournal<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    // The journal is a second line of defence; the database may still work without it.
    return undefined;
  }
}

const journalKey = ({ record }: Write): string => JOURNAL + record.rev.split(':')[0];

/** Notes a write at once, since the database takes a moment, and a crash or a reload may come within it. */
export const note = (write: Write): unknown =>
  inJournal((storage) => storage.setItem(journalKey(write), JSON.stringify(write)));

function noted(key: string): Write | undefined {
  const write = inJournal((storage) => JSON.parse(storage.getItem(key) ?? '') as Partial<Write> | null);
  return isRecord(write?.record) ? (write as Write) : undefined;
}

/** Returns the id that the game is stored under. */
export async function commit(write: Write): Promise<string> {
  const saved = await change(write.record.id, (stored) => merged(write, stored));
  if (noted(journalKey(write))?.record.rev === write.record.rev)
    inJournal((storage) => storage.removeItem(journalKey(write)));
  return saved?.id ?? write.record.id;
}

/** The writes that were noted but never reached the database. */
export const unfinished = (): Write[] =>
  (inJournal((storage) => Object.keys(storage)) ?? []).flatMap((key) => (key.startsWith(JOURNAL) && noted(key)) || []);
