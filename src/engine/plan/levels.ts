import type { Effort } from '../search/effort';
import type { Lookahead } from './lookahead';

/** How hard the engine works on a plan. */
export interface Strength extends Effort {
  readonly lookahead?: Lookahead;
}

export type Level = 'quick' | 'deep';

export const LEVELS: Record<Level, Strength> = {
  // A one-pack search soon runs out of tables, which leaves time to look ahead.
  quick: {
    budget: 3000,
    retries: 2,
    limit: 120_000,
    lookahead: { proposals: 4, window: 0.3, guesses: 20, budget: 100, packs: 1 },
  },
  deep: {
    budget: 25_000,
    retries: 2,
    limit: 480_000,
    lookahead: { proposals: 8, window: 0.35, guesses: 26, rowGuesses: 65, budget: 500 },
  },
};
