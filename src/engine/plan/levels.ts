import type { Rules } from '../../rules/variant';
import type { Effort } from '../search/effort';
import type { Lookahead } from './lookahead';

/** How hard the engine works on a plan. */
export interface Strength extends Effort {
  /** It gains most when little of the stock is left: then the best answer to a card is often a long line. */
  readonly lookahead?: { readonly early: Lookahead; readonly late: Lookahead };
}

export type Level = 'quick' | 'deep';

const LONG_SEARCH: Effort = { budget: 3000, retries: 1, limit: 120_000 };

/** Its searches end soon, which leaves time to compare every deal as well as turns. */
const ONE_PACK: Strength = {
  ...LONG_SEARCH,
  lookahead: {
    early: { proposals: 6, window: 0.3, guesses: 13, rowGuesses: 26, budget: 80 },
    late: { proposals: 8, window: 0.45, guesses: 20, rowGuesses: 32, budget: 300 },
  },
};

/** With three packs, or with ranks that wrap, there are so many lines that the search needs most of the time. */
const MANY_LINES: Strength = {
  ...LONG_SEARCH,
  lookahead: {
    early: { proposals: 5, window: 0.15, guesses: 13, budget: 85 },
    late: { proposals: 7, window: 0.4, guesses: 14, rowGuesses: 14, budget: 220 },
  },
};

/** This budget finds most long lines. Beyond it, looking ahead wins more games than searching longer does. */
const TWO_PACKS: Strength = { ...MANY_LINES, budget: 1000 };

function quick({ packs, wraps }: Rules): Strength {
  if (packs > 2 || wraps) return MANY_LINES;
  return packs === 1 ? ONE_PACK : TWO_PACKS;
}

const DEEP: Strength = {
  budget: 8000,
  retries: 1,
  limit: 480_000,
  lookahead: {
    early: { proposals: 7, window: 0.25, guesses: 20, rowGuesses: 26, budget: 220 },
    late: { proposals: 9, window: 0.5, guesses: 26, rowGuesses: 32, budget: 900 },
  },
};

export const LEVELS: Record<Level, (rules: Rules) => Strength> = { quick, deep: () => DEEP };
