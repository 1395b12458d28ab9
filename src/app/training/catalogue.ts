// The mined puzzles. A variant's list is fetched when it is wanted, and then its tables, a few at a time.
import { INDEXES } from 'virtual:puzzles';
import { type PuzzleEntry, variantInId } from '../../lessons/puzzles/puzzle-file';
import type { VariantId } from '../../rules/variant';

export async function entriesOf(variants: readonly VariantId[]): Promise<PuzzleEntry[]> {
  const indexes = await Promise.all([...new Set(variants)].map((variant) => INDEXES[variant]?.()));
  return indexes.flatMap((index) => index?.ENTRIES ?? []);
}

/** Undefined if there is no such puzzle. */
export async function fetchPuzzle(id: string): Promise<{ entry: PuzzleEntry; log: string } | undefined> {
  const variant = variantInId(id);
  const index = variant && (await INDEXES[variant]?.());
  const at = index?.ENTRIES.findIndex((entry) => entry.id === id) ?? -1;
  return index && at >= 0 ? { entry: index.ENTRIES[at], log: await index.logAt(at) } : undefined;
}
