// The database takes a moment to write, and a crash or a reload may come within it. So each write is first noted in
// localStorage, which is immediate, and crossed off once it is stored.
import * as v from 'valibot';
import { type Write, writerOf } from './changes';
import { RECORD } from './record';

const PREFIX = 'spinneret.journal.';
const ENTRY = v.pipe(v.string(), v.parseJson(), v.object({ record: RECORD, base: v.optional(v.string()) }));

function inStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    // This is a second line of defence; the database may still work without it.
    return undefined;
  }
}

const keyOf = ({ record }: Write): string => PREFIX + writerOf(record);

function noted(key: string): Write | undefined {
  const text = inStorage((storage) => storage.getItem(key));
  const entry = v.safeParse(ENTRY, text);
  return entry.success ? entry.output : undefined;
}

export const note = (write: Write): void =>
  inStorage((storage) => storage.setItem(keyOf(write), JSON.stringify(write)));

/** A later write of the same page stays noted. */
export function crossOff(write: Write): void {
  if (noted(keyOf(write))?.record.rev === write.record.rev) inStorage((storage) => storage.removeItem(keyOf(write)));
}

/** The writes that were noted but never reached the database. */
export function unfinished(): Write[] {
  const keys = inStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => noted(key) ?? []);
}

/** A deleted game must not come back at the next start. */
export function crossOffGame(id: string): void {
  for (const write of unfinished()) if (write.record.id === id) crossOff(write);
}
