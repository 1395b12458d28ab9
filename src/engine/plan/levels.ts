import type { Rules } from '../../rules/variant';
import type { Effort } from '../search/effort';
import type { Lookahead } from './lookahead';

/** How hard the engine works on a plan. */
export interface Strength extends Effort {
  readonly lookaheadIn?: (rules: Rules) => Lookahead | undefined;
}

export type Level = 'quick' | 'deep';

/** With one pack or two suits, a search soon runs out of tables, which leaves time to look ahead. */
function quickLookahead({ packs, suits }: Rules): Lookahead | undefined {
  if (packs === 1) return { proposals: 6, window: 0.3, guesses: 13, rowGuesses: 26, budget: 80 };
  if (packs === 2 && suits.length === 2) return { proposals: 2, window: 0.15, guesses: 13, budget: 80 };
  return undefined;
}

const DEEP_LOOKAHEAD: Lookahead = { proposals: 6, window: 0.3, guesses: 20, rowGuesses: 39, budget: 300 };

export const LEVELS: Record<Level, Strength> = {
  quick: { budget: 3000, retries: 1, limit: 120_000, lookaheadIn: quickLookahead },
  deep: { budget: 16_000, retries: 1, limit: 480_000, lookaheadIn: () => DEEP_LOOKAHEAD },
};
