import type { Rules } from '../../rules/variant';
import type { Effort } from '../search/effort';
import type { Lookahead } from './lookahead';

/** How hard the engine works on a plan. */
export interface Strength extends Effort {
  readonly lookahead?: {
    /** Beyond this value, in log-odds, a game is so nearly won or lost that looking ahead gains next to nothing. */
    readonly decided: number;
    readonly early: Lookahead;
    /** It gains most when little of the stock is left: then the best answer to a card is often a long line. */
    readonly late: Lookahead;
  };
}

export type Level = 'quick' | 'deep';

const LONG_SEARCH: Effort = { budget: 3000, retries: 1, limit: 120_000 };
const STAKED_SEARCH: Effort = { budget: 1000, retries: 3, fullStake: 150_000, limit: 120_000 };

/** Its searches end soon, which leaves time for the last rows, where most of these games are decided. */
const ONE_PACK: Strength = {
  ...STAKED_SEARCH,
  lookahead: {
    decided: 2.3,
    early: { proposals: 6, window: 0.3, perTurn: 4, guesses: 13, budget: 90 },
    late: {
      proposals: 12,
      window: 0.55,
      perTurn: 6,
      guesses: 16,
      rowGuesses: 39,
      budget: 80,
      final: { proposals: 4, budget: 350 },
    },
  },
};

/** With three packs, or with ranks that wrap, there are so many lines that the search needs most of the time. */
const MANY_LINES: Strength = {
  ...LONG_SEARCH,
  lookahead: {
    decided: 3,
    early: { proposals: 5, window: 0.15, perTurn: 4, guesses: 13, budget: 85 },
    late: { proposals: 7, window: 0.4, perTurn: 4, guesses: 14, rowGuesses: 14, budget: 220 },
  },
};

/** This budget finds most long lines. Beyond it, looking ahead wins more games than searching longer does. */
const TWO_PACKS: Strength = {
  ...LONG_SEARCH,
  budget: 1000,
  lookahead: {
    decided: 2.5,
    early: { proposals: 8, window: 0.3, perTurn: 6, guesses: 13, budget: 80 },
    late: {
      proposals: 8,
      window: 0.45,
      perTurn: 6,
      guesses: 13,
      rowGuesses: 26,
      budget: 80,
      final: { proposals: 3, budget: 250 },
    },
  },
};

/** Most of these games are never in doubt. The others turn on very long lines, which a small search misses. */
const TWO_SUITS: Strength = {
  ...STAKED_SEARCH,
  lookahead: {
    decided: 1.8,
    early: { proposals: 4, window: 0.2, perTurn: 3, guesses: 13, budget: 120 },
    late: { proposals: 6, window: 0.4, perTurn: 4, guesses: 13, rowGuesses: 26, budget: 220 },
  },
};

function quick({ packs, suits, wraps }: Rules): Strength {
  if (packs > 2 || wraps) return MANY_LINES;
  if (packs === 1) return ONE_PACK;
  return suits.length === 2 ? TWO_SUITS : TWO_PACKS;
}

const DEEP: Strength = {
  budget: 8000,
  retries: 1,
  limit: 480_000,
  lookahead: {
    decided: 3,
    early: { proposals: 16, window: 0.3, perTurn: 8, guesses: 26, budget: 100, final: { proposals: 4, budget: 400 } },
    late: {
      proposals: 16,
      window: 0.5,
      perTurn: 8,
      guesses: 26,
      rowGuesses: 64,
      budget: 150,
      final: { proposals: 4, budget: 1000 },
    },
  },
};

/** Where `quick` searches by what is at stake, `deep` must too, or it would search less on the closest tables. */
const DEEP_STAKED: Strength = { ...DEEP, retries: 2, fullStake: 1_200_000 };

const deep = (rules: Rules): Strength => (quick(rules).fullStake ? DEEP_STAKED : DEEP);

export const LEVELS: Record<Level, (rules: Rules) => Strength> = { quick, deep };
