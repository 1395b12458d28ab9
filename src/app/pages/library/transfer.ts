// Export and import of everything that the player has: games, progress and rating.
import { type ShallowRef, shallowRef } from 'vue';
import { counted, listed } from '../../../base/english';
import { attempt, SpinneretError } from '../../../base/error';
import { archiveOf, type Unpacked, unpacked } from '../../storage/games/archive';
import type { Placed } from '../../storage/games/holdings';
import { useLibrary } from '../../storage/games/library';
import type { GameKind, GameRecord } from '../../storage/games/record';
import { exportProgress, importProgress } from '../../storage/training/progress-transfer';
import { bytesOf, download } from '../../ui/files';
import { faultText } from '../../ui/notices';

/** More faults than this in one file are counted, not listed. */
const MOST_FAULTS = 20;

export interface LibraryTransfer {
  /** Games that wait for the player to say whose they are. */
  readonly unclaimed: ShallowRef<readonly GameRecord[]>;
  readonly outcome: ShallowRef<string>;
  readonly faults: ShallowRef<readonly string[]>;
  exportAll(): void;
  importFiles(files: readonly File[]): Promise<void>;
  /** With no kind, the waiting games are left out. */
  claim(kind?: GameKind): Promise<void>;
}

function importSummary(placed: readonly Placed[], hasProgress: boolean): string {
  const count = (wanted: Placed['outcome']): number => placed.filter(({ outcome }) => outcome === wanted).length;
  const brought = [counted(count('added'), 'game'), ...(hasProgress ? ['your progress'] : [])];
  const parts = [`Imported ${listed(brought)}`];
  if (count('updated') > 0) parts.push(`${count('updated')} brought up to date`);
  if (count('unchanged') > 0) parts.push(`${count('unchanged')} already here`);
  return `${parts.join('; ')}.`;
}

/** Reads a file's games, and adds its progress to the player's. */
async function takeIn(file: File): Promise<{ found?: Unpacked; hasProgress?: boolean; faults: string[] }> {
  const faults: string[] = [];
  try {
    const { readAnything } = await import('../../../formats/import');
    const found = unpacked(readAnything(await bytesOf(file)), ({ error, warnings }) => {
      if (error) faults.push(faultText(file.name, error));
      faults.push(...warnings.map((warning) => `${file.name}: ${warning}`));
    });
    const more = faults.splice(MOST_FAULTS).length;
    if (more > 0) faults.push(`${file.name}: and ${more} more.`);
    const taken = found.progress.map((progress) => attempt(() => importProgress(progress)));
    for (const result of taken) if (result instanceof SpinneretError) faults.push(faultText(file.name, result));
    return { found, hasProgress: taken.includes(true), faults };
  } catch (error) {
    return { faults: [faultText(file.name, error)] };
  }
}

export function useTransfer(): LibraryTransfer {
  const library = useLibrary();
  const unclaimed = shallowRef<readonly GameRecord[]>([]);
  const outcome = shallowRef('');
  const faults = shallowRef<readonly string[]>([]);
  let placed: Placed[] = [];
  let hasProgress = false;

  function exportAll(): void {
    download('spinneret-library', 'spider', archiveOf(library.records, exportProgress()));
  }

  async function importFiles(files: readonly File[]): Promise<void> {
    outcome.value = '';
    const read = await Promise.all(files.map(takeIn));
    const found = read.flatMap((file) => file.found ?? []);
    faults.value = read.flatMap((file) => file.faults);
    hasProgress = read.some((file) => file.hasProgress);
    placed = await library.add(found.flatMap(({ records }) => records));
    unclaimed.value = found.flatMap((file) => file.unclaimed);
    if (unclaimed.value.length === 0) outcome.value = importSummary(placed, hasProgress);
  }

  async function claim(kind?: GameKind): Promise<void> {
    const waiting = unclaimed.value;
    unclaimed.value = [];
    const claimed = kind ? await library.add(waiting.map((record) => ({ ...record, kind }))) : [];
    const leftOut = kind ? '' : ` Left out ${counted(waiting.length, 'game')}.`;
    outcome.value = importSummary([...placed, ...claimed], hasProgress) + leftOut;
  }

  return { unclaimed, outcome, faults, exportAll, importFiles, claim };
}
