import type { Rules } from '../../rules/variant';
import type { Effort } from '../search/effort';
import type { Lookahead } from './lookahead';

/** How hard the engine works on a plan. */
export interface Strength extends Effort {
  readonly lookahead?: Lookahead;
}

export type Level = 'quick' | 'deep';

const LONG_SEARCH: Strength = { budget: 3000, retries: 1, limit: 120_000 };

/** Its searches end soon, which leaves time to compare deals as well as turns. */
const ONE_PACK: Strength = {
  ...LONG_SEARCH,
  lookahead: { proposals: 6, window: 0.3, guesses: 13, rowGuesses: 26, budget: 80 },
};

/** This budget finds most long lines. Beyond it, looking ahead wins more games than searching longer does. */
const TWO_PACKS: Strength = {
  ...LONG_SEARCH,
  budget: 1000,
  lookahead: { proposals: 4, window: 0.25, guesses: 13, budget: 110 },
};

/** With three packs, or with ranks that wrap, there are so many lines that the search needs all the time. */
function quick({ packs, wraps }: Rules): Strength {
  if (packs > 2 || wraps) return LONG_SEARCH;
  return packs === 1 ? ONE_PACK : TWO_PACKS;
}

const DEEP: Strength = {
  budget: 8000,
  retries: 1,
  limit: 480_000,
  lookahead: { proposals: 6, window: 0.3, guesses: 20, rowGuesses: 26, budget: 300 },
};

export const LEVELS: Record<Level, (rules: Rules) => Strength> = { quick, deep: () => DEEP };
