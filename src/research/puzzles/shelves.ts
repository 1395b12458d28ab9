// How many puzzles of each sort the collection should hold. A shelf is one theme in one variant and, for technique, one
// band of length, so that short, middling and long solutions are all there.
import { PUZZLE_VARIANTS, THEME_IDS, type ThemeId, THEMES } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import type { Find } from './mined';

export interface Shelf {
  readonly theme: ThemeId;
  /** The fewest and the most run moves of a solution. A judgement shelf takes any. */
  readonly lengths?: readonly [number, number];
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

const TECHNIQUE_ROOM = 10;
const JUDGEMENT_ROOM = 14;
/** Only one variant has this theme, so its shelves are longer. */
const SHUTTLE_ROOM = 25;

function isTaughtIn(theme: ThemeId, variant: VariantId): boolean {
  if (theme === 'shuttle-blocks') return variant === 'black-widow';
  return theme !== 'carry-a-mixed-run' || variant !== 'black-widow';
}

export function roomOn({ theme }: Shelf): number {
  if (THEMES[theme].kind === 'judgement') return JUDGEMENT_ROOM;
  return theme === 'shuttle-blocks' ? SHUTTLE_ROOM : TECHNIQUE_ROOM;
}

function shelvesOfTheme(theme: ThemeId): Shelf[] {
  if (THEMES[theme].kind === 'judgement') return [{ theme }];
  return (BANDS[theme] ?? USUAL_BANDS).map((lengths) => ({ theme, lengths }));
}

export const SHELVES = new Map(
  PUZZLE_VARIANTS.map((variant) => [
    variant,
    THEME_IDS.filter((theme) => isTaughtIn(theme, variant)).flatMap(shelvesOfTheme),
  ]),
);

export function belongsOn({ theme, lengths }: Shelf, find: Pick<Find, 'theme' | 'runMoves'>): boolean {
  if (theme !== find.theme) return false;
  return !lengths || ((find.runMoves ?? 0) >= lengths[0] && (find.runMoves ?? 0) <= lengths[1]);
}
