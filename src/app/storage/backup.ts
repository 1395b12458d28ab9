// Export and import of everything that the player has: games, progress and rating.
import { attempt, SpinneretError } from '../../base/error';
import { LIMITS } from '../../formats/limits';
import { bytesOf, download } from '../ui/files';
import { faultText } from '../ui/notices';
import { errorOf, recordsOf } from '../workers/game-reader';
import { noteBackup } from './backup-offer';
import { archiveOf, isArchive } from './games/archive';
import { useLibrary } from './games/library';
import type { GameRecord } from './games/record';
import { exportProgress, importProgress } from './training/progress-transfer';

/** The longest text that every browser can hold, so no export is longer. */
const BACKUP_BYTES = 500_000_000;

export async function downloadBackup(): Promise<void> {
  const library = useLibrary();
  await library.load();
  download('spinneret-library', 'spider', await archiveOf(library.records, exportProgress()));
  noteBackup();
}

export const isLargeBackup = async (file: File): Promise<boolean> =>
  file.size > LIMITS.fileBytes && isArchive(await file.slice(0, LIMITS.fileBytes).text());

export interface Found {
  readonly records: GameRecord[];
  /** Games that wait for the player to say whose they are. */
  readonly unclaimed: GameRecord[];
  readonly faults: string[];
  hasNewProgress: boolean;
}

/** Reads the games of these files, and adds their progress to the player's. */
export async function readFiles(files: readonly File[], onProgress?: (share: number) => void): Promise<Found> {
  const found: Found = { records: [], unclaimed: [], faults: [], hasNewProgress: false };
  for (const [at, file] of files.entries()) {
    const complain = (fault: unknown): unknown => found.faults.push(faultText(file.name, fault));
    const games = await isLargeBackup(file)
      .then((isLarge) => bytesOf(file, isLarge ? BACKUP_BYTES : undefined))
      .then((bytes) => recordsOf(bytes, (share) => onProgress?.((at + share) / files.length)))
      .catch((error: unknown) => void complain(error));
    for (const { record, isUnclaimed, progress, fault, warnings } of games ?? []) {
      if (record) (isUnclaimed ? found.unclaimed : found.records).push(record);
      const isNew = progress && attempt(() => importProgress(progress));
      found.hasNewProgress ||= isNew === true;
      const faults = [fault && errorOf(fault), ...warnings, isNew instanceof SpinneretError && isNew];
      faults.filter(Boolean).forEach(complain);
    }
  }
  return found;
}
