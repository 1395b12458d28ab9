// The library as one ordinary log file. Whatever a log has no place for travels in tags.
import type { Reading } from '../../../formats/reading';
import { writeLog } from '../../../formats/write';
import { type Tag, tagValue, withTag } from '../../../game/tags';
import { type Game, numberedGame } from '../../../game/tree';
import { rulesOf } from '../../../rules/variant';
import { EXPORT_TAGS } from './export-tags';
import { freshRevision, type GameKind, type GameRecord, newId, recordOf, soundGameOf } from './record';

/** The kind of the stand-in game that carries progress out of a library with no games. */
const PROGRESS_ONLY = 'progress';

function exportedGame(record: GameRecord): Game | undefined {
  const game = soundGameOf(record);
  const added: Tag[] = [
    { name: EXPORT_TAGS.kind, value: record.kind },
    { name: EXPORT_TAGS.id, value: record.id },
    { name: EXPORT_TAGS.created, value: new Date(record.created).toISOString() },
    { name: EXPORT_TAGS.updated, value: new Date(record.updated).toISOString() },
  ];
  return game && { ...game, tags: [...game.tags, ...added] };
}

const tagged = (game: Game, name: string, value: string): Game => ({ ...game, tags: withTag(game.tags, name, value) });

/** Every game, oldest first. A log that no longer reads goes in as it is. `progress` is any text, given back whole. */
export function archiveOf(records: readonly GameRecord[], progress: string): string {
  const logs: string[] = [];
  let hasProgress = false;
  for (const record of records.toSorted((a, b) => a.created - b.created)) {
    const game = exportedGame(record);
    if (!game) logs.push(record.log);
    else {
      logs.push(writeLog(hasProgress ? game : tagged(game, EXPORT_TAGS.progress, progress)));
      hasProgress = true;
    }
  }
  if (!hasProgress) {
    const standIn = tagged(numberedGame(rulesOf('spider'), '1'), EXPORT_TAGS.kind, PROGRESS_ONLY);
    logs.push(writeLog(tagged(standIn, EXPORT_TAGS.progress, progress)));
  }
  return logs.join('\n');
}

export interface Unpacked {
  readonly records: GameRecord[];
  /** Games whose file does not say whose they are. Their kind is a placeholder until the player answers. */
  readonly unclaimed: GameRecord[];
  readonly progress: string[];
}

function importedRecord(game: Game, kind: GameKind): GameRecord {
  const timeIn = (name: string): number => Date.parse(tagValue(game.tags, name) ?? '');
  const record = recordOf(game, { id: tagValue(game.tags, EXPORT_TAGS.id) || newId(), rev: freshRevision(), kind });
  const created = timeIn(EXPORT_TAGS.created) || record.created;
  return { ...record, created, updated: timeIn(EXPORT_TAGS.updated) || created };
}

/** What the sound games among these readings bring to the library. */
export function unpacked(readings: Iterable<Reading>, hear: (reading: Reading) => void = () => {}): Unpacked {
  const found: Unpacked = { records: [], unclaimed: [], progress: [] };
  for (const reading of readings) {
    hear(reading);
    if (reading.error) continue;
    const { game } = reading;
    const kind = tagValue(game.tags, EXPORT_TAGS.kind);
    const progress = tagValue(game.tags, EXPORT_TAGS.progress);
    if (progress) found.progress.push(progress);
    if (kind === 'played' || kind === 'study') found.records.push(importedRecord(game, kind));
    else if (kind !== PROGRESS_ONLY) found.unclaimed.push(importedRecord(game, 'study'));
  }
  return found;
}
