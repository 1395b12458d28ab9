// The database takes a moment to write, and a crash or a reload may come within it. So each write is first noted in
// localStorage, which is immediate, and crossed off once it is stored. If that is blocked, the database may still work.
import * as v from 'valibot';
import { inStorage, readJson } from '../web-storage';
import { type Write, writerOf } from './changes';
import { RECORD } from './record';

const PREFIX = 'spinneret.journal.';
const ENTRY = v.object({ record: RECORD, base: v.optional(v.string()) });

const keyOf = ({ record }: Write): string => PREFIX + writerOf(record);
const noted = (key: string): Write | undefined => readJson('localStorage', key, ENTRY);

export const note = (write: Write): void =>
  inStorage('localStorage', (storage) => storage.setItem(keyOf(write), JSON.stringify(write)));

/** A later write of the same page stays noted. */
export function crossOff(write: Write): void {
  if (noted(keyOf(write))?.record.rev === write.record.rev)
    inStorage('localStorage', (storage) => storage.removeItem(keyOf(write)));
}

/** The writes that were noted but never reached the database. */
export function unfinished(): Write[] {
  const keys = inStorage('localStorage', (storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => noted(key) ?? []);
}

/** A deleted game must not come back at the next start. */
export function crossOffGame(id: string): void {
  for (const write of unfinished()) if (write.record.id === id) crossOff(write);
}
