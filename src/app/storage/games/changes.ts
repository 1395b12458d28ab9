// The ways in which the library's records change. Each is worked out from the records as they stand at that moment,
// which may be later than the page has seen, so tabs cannot undo each other.
import { compareMainLines } from '../../../game/combine';
import { DuplicateIndex, type Placed } from './duplicate-index';
import { type GameRecord, isRecord, soundGameOf } from './record';

/** The database, or this tab's copy of it. */
interface Records {
  get(id: string): Promise<unknown>;
  getAll(): Promise<unknown[]>;
}

export type Change = (records: Records) => Promise<Placed[]>;

/** A page's new version of a record, and the version that the page started from. */
export interface Write {
  readonly record: GameRecord;
  readonly base?: string;
}

/** The longest that a large import keeps the page from drawing. */
const SLICE_MS = 20;

export const writerOf = ({ rev }: GameRecord): string => rev.split(':')[0];
const countOf = ({ rev }: GameRecord): number => Number(rev.split(':')[1]);

/** A review may annotate the player's own game, but never change the moves that were played. */
function rewritesHistory(record: GameRecord, stored: GameRecord): boolean {
  if (stored.kind !== 'played' || record.kind === 'played') return false;
  const game = soundGameOf(record);
  const storedGame = soundGameOf(stored);
  return !game || !storedGame || compareMainLines(game, storedGame) !== 'same';
}

/** Adds each record, or joins it to the copy that is there. One whose `base` is still stored takes its place. */
export function placing(writes: readonly Write[]): Change {
  return async (records) => {
    const index = new DuplicateIndex(await records.getAll());
    const placed: Placed[] = [];
    let due = performance.now() + SLICE_MS;
    for (const { record, base } of writes) {
      placed.push(index.place(record, base));
      if (performance.now() < due) continue;
      // Waiting for the database gives the page a turn. Any other wait would end the transaction.
      await records.get(record.id);
      due = performance.now() + SLICE_MS;
    }
    return placed;
  };
}

/** A page's save. Usually nobody else has changed the stored record, and the others need not be read. */
export function saving({ record, base }: Write): Change {
  return async (records) => {
    const stored = await records.get(record.id);
    const isOwnVersion = isRecord(stored) && writerOf(stored) === writerOf(record);
    if (isOwnVersion && countOf(record) <= countOf(stored)) return [{ record: stored, outcome: 'unchanged' }];
    if (!isRecord(stored) || !(isOwnVersion || stored.rev === base) || rewritesHistory(record, stored))
      return placing([{ record }])(records);
    const { title, named, kind, created } = stored;
    return [{ record: { ...record, title, named, kind, created }, outcome: 'updated' }];
  };
}

/** Changes some fields of each of these records that is still there. */
export function amending(ids: readonly string[], fieldsFor: (record: GameRecord) => Partial<GameRecord>): Change {
  return async (records) => {
    const found = await Promise.all(ids.map((id) => records.get(id)));
    return found
      .filter(isRecord)
      .map((record) => ({ record: { ...record, ...fieldsFor(record) }, outcome: 'updated' }));
  };
}
