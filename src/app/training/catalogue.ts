// The mined puzzles. Their list is always at hand, and each file of tables is fetched when one of them is wanted.
import { type PuzzleEntry, puzzlesIn } from '../../lessons/puzzles/puzzle-file';

const ENTRIES = import.meta.glob<PuzzleEntry[]>('../../../lessons/{drill,puzzles/*}.spider', {
  query: '?puzzle-entries',
  import: 'default',
  eager: true,
});
const TEXTS = import.meta.glob<string>('../../../lessons/{drill,puzzles/*}.spider', {
  query: '?raw',
  import: 'default',
});

export const CATALOGUE: readonly PuzzleEntry[] = Object.values(ENTRIES).flat();

/** Undefined if there is no such puzzle. */
export async function fetchPuzzle(id: string): Promise<{ entry: PuzzleEntry; log: string } | undefined> {
  const file = Object.keys(ENTRIES).find((path) => ENTRIES[path].some((entry) => entry.id === id));
  return file === undefined ? undefined : puzzlesIn(await TEXTS[file]()).find(({ entry }) => entry.id === id);
}
