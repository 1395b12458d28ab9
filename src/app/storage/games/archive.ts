import { readAnything } from '../../../formats/import';
import { tagValue, withTag } from '../../../game/tags';
import { writeLog } from '../../../formats/write';
import { attempt, SpinneretError } from '../../../base/error';
import { gameOf } from './library';
import { type GameRecord, newId, recordOf } from './record';

/** Marks, in an exported file, the games that count in the statistics. */
const KIND_TAG = 'Library';

/** Every game in one ordinary log file, oldest first. A log that no longer reads goes in as it is. */
export function archiveOf(records: readonly GameRecord[]): string {
  const logOf = (record: GameRecord): string => {
    const game = attempt(() => gameOf(record));
    return game instanceof SpinneretError
      ? record.log
      : writeLog({ ...game, tags: withTag(game.tags, KIND_TAG, record.kind) });
  };
  return records
    .toSorted((a, b) => a.created - b.created)
    .map(logOf)
    .join('\n');
}

const withoutTitle = (log: string): string => log.replace(/^\[Title .*\n/m, '');

/** The games of a file that the library does not hold yet. A bad game does not stop the rest. */
export function recordsFrom(
  source: Uint8Array | string,
  held: readonly GameRecord[],
): { records: GameRecord[]; skipped: number; faults: SpinneretError[] } {
  const known = new Set(held.map(({ log }) => withoutTitle(log)));
  const result = { records: [] as GameRecord[], skipped: 0, faults: [] as SpinneretError[] };
  for (const reading of readAnything(source)) {
    if (reading.error) result.faults.push(reading.error);
    else {
      const { tags, root } = reading.game;
      const kind = tagValue(tags, KIND_TAG) === 'played' ? 'played' : 'study';
      const record = recordOf(
        { root, tags: withTag(tags, KIND_TAG, undefined) },
        { id: newId(), rev: 'import:0', kind },
      );
      if (known.has(withoutTitle(record.log))) result.skipped++;
      else result.records.push({ ...record, updated: record.created });
    }
  }
  return result;
}
