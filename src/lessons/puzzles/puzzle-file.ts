// Cuts a mined file into its puzzles without replaying them, which is quick enough for every build to index them all.
import type { Sight } from '../../method/method';
import type { VariantId } from '../../rules/variant';
import { PUZZLE_VARIANTS, type ThemeId, themeNamed } from './themes.ts';

/** What is known of a puzzle before its file is loaded. */
export interface PuzzleEntry {
  readonly id: string;
  readonly theme: ThemeId;
  readonly variant: VariantId;
  readonly difficulty: number;
  /** The length of its solution. */
  readonly runMoves: number;
  /** The sight that it needs. Only a `best` puzzle has one. */
  readonly sight?: Sight;
}

export const isPlainTurn = ({ runMoves }: Pick<PuzzleEntry, 'runMoves'>): boolean => runMoves === 1;

/** An id is `VARIANT-DEAL-TABLE`, so it says where its puzzle is to be found. */
export const variantInId = (id: string): VariantId | undefined =>
  PUZZLE_VARIANTS.find((variant) => variant === id.replace(/-\d+-\d+$/, ''));

function entryOf(log: string): PuzzleEntry {
  const tag = (name: string): string | undefined => new RegExp(`^\\[${name} "(.*)"\\]`, 'm').exec(log)?.[1];
  const [id, theme, difficulty] = [tag('Id'), themeNamed(tag('Theme')), Number(tag('Difficulty'))];
  if (!id || !theme || !difficulty)
    throw new Error(`The puzzle ${id ?? 'with no Id'} needs an Id, a known Theme and a Difficulty`);
  const sight = (Number(tag('Sight')) || undefined) as Sight | undefined;
  return { id, theme, variant: tag('Variant') as VariantId, difficulty, runMoves: Number(tag('RunMoves')), sight };
}

export function puzzlesIn(text: string): { entry: PuzzleEntry; log: string }[] {
  const logs = text.split(/^(?=\[Variant )/m).filter((part) => part.startsWith('[Variant '));
  return logs.map((log) => ({ entry: entryOf(log), log }));
}
