// How many puzzles of each sort the collection should hold, in each variant.
import { isPlainTurn, type PuzzleEntry } from '../../lessons/puzzles/puzzle-file';
import { isTaughtIn, type Theme, THEME_IDS, type ThemeId, THEMES } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import { type Grade, GRADES } from './best-puzzles';

/** For technique, one theme and one band of length, so that short, middling and long solutions are all there. */
export interface Quota {
  readonly size: number;
  readonly theme?: ThemeId;
  /** The fewest and the most run moves of a solution. */
  readonly lengths?: readonly [number, number];
  /** A quota of `best` puzzles has only this. */
  readonly grade?: Grade;
}

type Bands = readonly (readonly [number, number])[];

const USUAL_BANDS: Bands = [
  [2, 3],
  [4, 6],
  [7, 15],
];
/** From eight run moves on, a sorting puzzle is a chain, whatever its method. */
const METHOD_BANDS: Bands = [
  [2, 2],
  [3, 4],
  [5, 7],
];
const BANDS: Partial<Record<ThemeId, Bands>> = {
  'carry-a-mixed-run': METHOD_BANDS,
  'swap-tails': METHOD_BANDS,
  'use-spare-cards': METHOD_BANDS,
  'chain-short-steps': [
    [8, 9],
    [10, 12],
    [13, 15],
  ],
};

const TECHNIQUE_QUOTA = 10;
/** Only one variant has this theme, so its quotas are larger. */
const SHUTTLE_QUOTA = 25;
const BEST_QUOTAS: Record<Grade, number> = { plain: 36, 1: 24, 2: 58, 3: 52, 4: 34 };
/** Most players choose four suits. */
const TIMES_IN_FOUR_SUITS = 2.5;

function quotasOfTheme(theme: ThemeId): Quota[] {
  const size = theme === 'shuttle-blocks' ? SHUTTLE_QUOTA : TECHNIQUE_QUOTA;
  return (BANDS[theme] ?? USUAL_BANDS).map((lengths) => ({ size, theme, lengths }));
}

export function quotasFor(kind: Theme['kind'], variant: VariantId): Quota[] {
  if (kind === 'technique')
    return THEME_IDS.filter((theme) => THEMES[theme].kind === kind && isTaughtIn(theme, variant)).flatMap(
      quotasOfTheme,
    );
  const times = variant === 'spider' ? TIMES_IN_FOUR_SUITS : 1;
  return GRADES.map((grade) => ({ size: times * BEST_QUOTAS[grade], grade }));
}

export function countsTowards(
  { theme, lengths = [0, 0], grade }: Quota,
  puzzle: Pick<PuzzleEntry, 'theme' | 'runMoves' | 'sight'>,
): boolean {
  if (grade) return puzzle.sight !== undefined && grade === (isPlainTurn(puzzle) ? 'plain' : puzzle.sight);
  return theme === puzzle.theme && puzzle.runMoves >= lengths[0] && puzzle.runMoves <= lengths[1];
}
