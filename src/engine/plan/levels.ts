import type { Rules } from '../../rules/variant';
import type { Effort } from '../search/effort';
import type { Lookahead } from './lookahead';

/** How hard the engine works on a plan. */
export interface Strength extends Effort {
  readonly limit: number;
  readonly lookahead?: {
    /** Beyond this value, in log-odds, a game is so nearly won or lost that looking ahead gains next to nothing. */
    readonly decided: number;
    readonly early: Lookahead;
    /** It gains most when little of the stock is left: then the best answer to a card is often a long line. */
    readonly late: Lookahead;
  };
}

export type Level = 'quick' | 'deep';

const LIMIT = 120_000;

/** The search and the lookahead get about half the time each. A little more of it would gain as much in either. */
const TWO_PACKS: Strength = {
  budget: 800,
  fullStake: 65_000,
  limit: LIMIT,
  lookahead: {
    decided: 2,
    early: { proposals: 10, window: 0.2, perTurn: 10, guesses: 13, budget: 80 },
    late: { proposals: 10, window: 0.35, perTurn: 7, guesses: 13, rowGuesses: 20, budget: 170 },
  },
};

/** Its searches end soon, which leaves time to look ahead. */
const ONE_PACK: Strength = {
  ...TWO_PACKS,
  lookahead: {
    decided: 2.5,
    early: { proposals: 12, window: 0.3, perTurn: 10, guesses: 13, budget: 100 },
    late: {
      proposals: 12,
      window: 0.5,
      perTurn: 6,
      guesses: 16,
      rowGuesses: 39,
      budget: 90,
      final: { proposals: 4, budget: 400 },
    },
  },
};

/** With three packs, or with ranks that wrap, there are so many lines that even an early search needs more. */
const MANY_LINES: Strength = { ...TWO_PACKS, budget: 2000, fullStake: 35_000 };

/** Most of these games are never in doubt. The others turn on very long lines. */
const FEW_SUITS: Strength = { ...TWO_PACKS, fullStake: 100_000 };

/** Where any run lifts, a table has more moves, and each unit of a search takes longer. */
const FREE_LIFT: Strength = { ...TWO_PACKS, fullStake: 35_000 };

function quick({ packs, wraps, suits, lift }: Rules): Strength {
  if (packs > 2 || wraps) return MANY_LINES;
  if (packs === 1) return ONE_PACK;
  if (suits.length <= 2) return FEW_SUITS;
  return lift === 'any' ? FREE_LIFT : TWO_PACKS;
}

const DEEP: Strength = {
  budget: 3000,
  fullStake: 300_000,
  limit: 3 * LIMIT,
  lookahead: {
    decided: 3,
    early: { proposals: 20, window: 0.25, perTurn: 12, guesses: 13, budget: 130, final: { proposals: 4, budget: 500 } },
    late: {
      proposals: 16,
      window: 0.45,
      perTurn: 8,
      guesses: 16,
      rowGuesses: 48,
      budget: 280,
      final: { proposals: 4, budget: 1000 },
    },
  },
};

export const LEVELS: Record<Level, (rules: Rules) => Strength> = { quick, deep: () => DEEP };
