import type { Effort } from '../search/effort';
import type { Lookahead } from './lookahead';

/** How hard the engine works on a plan. */
export interface Strength extends Effort {
  readonly lookahead?: Lookahead;
}

export type Level = 'quick' | 'deep';

export const LEVELS: Record<Level, Strength> = {
  quick: {
    budget: 3000,
    retries: 1,
    limit: 120_000,
    lookahead: { proposals: 5, window: 0.3, guesses: 13, rowGuesses: 26, budget: 100, onlyShortSearches: true },
  },
  deep: {
    budget: 16_000,
    retries: 1,
    limit: 480_000,
    lookahead: { proposals: 6, window: 0.3, guesses: 20, rowGuesses: 39, budget: 300 },
  },
};
