// How many puzzles of each sort the collection should hold. A quota is for one theme in one variant and, for technique, one
// band of length, so that short, middling and long solutions are all there.
import { PUZZLE_VARIANTS, THEME_IDS, type ThemeId, THEMES } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';
import type { Find } from './mined';

export interface Quota {
  readonly theme: ThemeId;
  /** The fewest and the most run moves of a solution. A judgement quota takes any. */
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

const TECHNIQUE_QUOTA = 10;
const JUDGEMENT_QUOTA = 14;
/** Only one variant has this theme, so its quotas are larger. */
const SHUTTLE_QUOTA = 25;

function isTaughtIn(theme: ThemeId, variant: VariantId): boolean {
  if (theme === 'shuttle-blocks') return variant === 'black-widow';
  return theme !== 'carry-a-mixed-run' || variant !== 'black-widow';
}

export function sizeOf({ theme }: Quota): number {
  if (THEMES[theme].kind === 'judgement') return JUDGEMENT_QUOTA;
  return theme === 'shuttle-blocks' ? SHUTTLE_QUOTA : TECHNIQUE_QUOTA;
}

function quotasOfTheme(theme: ThemeId): Quota[] {
  if (THEMES[theme].kind === 'judgement') return [{ theme }];
  return (BANDS[theme] ?? USUAL_BANDS).map((lengths) => ({ theme, lengths }));
}

export const QUOTAS = new Map(
  PUZZLE_VARIANTS.map((variant) => [
    variant,
    THEME_IDS.filter((theme) => isTaughtIn(theme, variant)).flatMap(quotasOfTheme),
  ]),
);

export function countsTowards({ theme, lengths }: Quota, find: Pick<Find, 'theme' | 'runMoves'>): boolean {
  if (theme !== find.theme) return false;
  return !lengths || ((find.runMoves ?? 0) >= lengths[0] && (find.runMoves ?? 0) <= lengths[1]);
}
