// Export and import of everything that the player has: games, progress and rating.
import { promiseTimeout } from '@vueuse/core';
import { attempt, SpinneretError } from '../../base/error';
import { LIMITS } from '../../formats/limits';
import { Places } from '../../formats/places';
import { type Reading, readSection } from '../../formats/read';
import { sectionsOf } from '../../formats/sections';
import { plainNewlines } from '../../formats/text';
import { bytesOf, download } from '../ui/files';
import { faultText } from '../ui/notices';
import { lastBackup } from './backup-offer';
import { archiveOf, isArchive, unpacked } from './games/archive';
import { useLibrary } from './games/library';
import type { GameRecord } from './games/record';
import { exportProgress, importProgress } from './training/progress-transfer';

/** The longest text that every browser can hold, so no export is longer. */
const BACKUP_BYTES = 500_000_000;
/** The page gets a turn after so many games. */
const GAMES_AT_A_TIME = 200;

export async function downloadBackup(): Promise<void> {
  const library = useLibrary();
  await library.load();
  download('spinneret-library', 'spider', archiveOf(library.records, exportProgress()));
  lastBackup.value = Date.now();
}

export const isLargeBackup = async (file: File): Promise<boolean> =>
  file.size > LIMITS.fileBytes && isArchive(await file.slice(0, LIMITS.fileBytes).text());

/** Game by game, since the limit on the size of a log does not hold for a whole library. */
function* readLargeBackup(text: string): Generator<Reading> {
  const places = new Places(text);
  for (const section of sectionsOf(text)) yield readSection(section, places);
}

async function readingsOf(file: File): Promise<Iterable<Reading>> {
  if (!(await isLargeBackup(file))) return (await import('../../formats/import')).readAnything(await bytesOf(file));
  const { decode } = await import('../../formats/decode');
  return readLargeBackup(plainNewlines(decode(await bytesOf(file, BACKUP_BYTES))));
}

export interface Found {
  readonly records: GameRecord[];
  /** Games that wait for the player to say whose they are. */
  readonly unclaimed: GameRecord[];
  readonly faults: string[];
  hasNewProgress: boolean;
}

/** Reads the games of these files, and adds their progress to the player's. */
export async function readFiles(files: readonly File[]): Promise<Found> {
  const found: Found = { records: [], unclaimed: [], faults: [], hasNewProgress: false };
  let count = 0;
  for (const file of files) {
    const complain = (fault: unknown): unknown => found.faults.push(faultText(file.name, fault));
    const readings = await readingsOf(file).catch((error: unknown) => void complain(error));
    for (const { game, error, warnings } of readings ?? []) {
      const { record, isUnclaimed, progress } = error ? {} : unpacked(game);
      if (record) (isUnclaimed ? found.unclaimed : found.records).push(record);
      const isNew = progress && attempt(() => importProgress(progress));
      found.hasNewProgress ||= isNew === true;
      for (const fault of [error, ...warnings, isNew instanceof SpinneretError && isNew]) if (fault) complain(fault);
      if (++count % GAMES_AT_A_TIME === 0) await promiseTimeout(0);
    }
  }
  return found;
}
