// The library as one ordinary log file. Whatever a log has no place for travels in tags, whose names all begin with
// "Library", so that once read they are never written again.
import { writeLog } from '../../../formats/write';
import { tagValue, withTag } from '../../../game/tags';
import { type Game, numberedGame } from '../../../game/tree';
import { rulesOf } from '../../../rules/variant';
import { mapInSlices } from '../../ui/in-slices';
import { type GameRecord, newRecord, soundGameOf } from './record';

/** The kind of the stand-in game that carries progress out of a library with no games. */
const PROGRESS_ONLY = 'progress';

function tagged(game: Game, values: Record<string, string | undefined>): Game {
  const tags = Object.entries(values).reduce((all, [name, value]) => withTag(all, name, value), game.tags);
  return { ...game, tags };
}

const dateOf = (time?: number): string | undefined => (time ? new Date(time).toISOString() : undefined);

/** Every game, oldest first. A log that no longer reads goes in as it is. `progress` is any text, given back whole. */
export async function archiveOf(records: readonly GameRecord[], progress: string): Promise<string> {
  let untold: string | undefined = progress;
  const oldestFirst = records.toSorted((a, b) => a.created - b.created);
  const logs = await mapInSlices(oldestFirst, (record) => {
    const game = soundGameOf(record);
    if (!game) return record.log;
    const exported = tagged(game, {
      Library: record.kind,
      LibraryId: record.id,
      LibraryAdded: dateOf(record.created),
      LibraryChanged: dateOf(record.updated),
      LibraryNamed: dateOf(record.named),
      LibraryProgress: untold,
    });
    untold = undefined;
    return writeLog(exported);
  });
  const standIn = tagged(numberedGame(rulesOf('spider'), '1'), { Library: PROGRESS_ONLY, LibraryProgress: progress });
  return (untold ? [...logs, writeLog(standIn)] : logs).join('\n');
}

export const isArchive = (text: string): boolean => /^\[Library "/m.test(text);

/** What a game from a file brings. `isUnclaimed`: the file does not say whose it is, so its kind is a placeholder. */
export function unpacked(game: Game): { record?: GameRecord; isUnclaimed?: boolean; progress?: string } {
  const kind = tagValue(game.tags, 'Library');
  const progress = tagValue(game.tags, 'LibraryProgress');
  if (kind === PROGRESS_ONLY) return { progress };
  const timeIn = (name: string): number | undefined => Date.parse(tagValue(game.tags, name) ?? '') || undefined;
  const fresh = newRecord(game, kind === 'played' ? kind : 'study');
  const created = timeIn('LibraryAdded') ?? fresh.created;
  const dates = { created, updated: timeIn('LibraryChanged') ?? created, named: timeIn('LibraryNamed') };
  const record = { ...fresh, ...dates, id: tagValue(game.tags, 'LibraryId') || fresh.id };
  return { record, isUnclaimed: kind !== record.kind, progress };
}
