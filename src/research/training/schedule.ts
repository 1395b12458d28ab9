import type { Budget } from '../../engine/effort';
import type { VariantId } from '../../rules/variant';

/** How one round of self-play and learning is run. */
export interface Settings {
  readonly effort: Budget;
  /** Guesses at the new cards, by which their luck is taken out of the targets. */
  readonly guesses: number;
  readonly rate: number;
  readonly lambda: number;
  /** What a lost game earns if it made all the progress that it could. */
  readonly consolation: number;
  /** The weight of the hand-made score, which carries the first games. */
  readonly handMade: number;
  /** How often each sample is learned from, on average. */
  readonly reuse: number;
  /** Shares of the games. */
  readonly mix: Partial<Record<VariantId, number>>;
}

/** Games that each thread plays between two averagings of the weights. */
export const ROUND_GAMES = 50;

const EVERY_VARIANT: Settings['mix'] = {
  spider: 44,
  tarantula: 10,
  'black-widow': 10,
  'spider-2': 7,
  'spider-1': 3,
  spiderette: 14,
  'will-o-the-wisp': 4,
  'relaxed-spider': 2,
  'grounds-for-a-divorce': 2,
  'big-spider': 2,
  'big-spider-2': 1,
  'big-spider-1': 1,
};

const START: Settings = {
  effort: { budget: 200, limit: 2000 },
  guesses: 0,
  rate: 0.0015,
  lambda: 0.45,
  consolation: 0.5,
  handMade: 0,
  reuse: 2,
  mix: EVERY_VARIANT,
};

/** Each change holds from its count of games on. */
const CHANGES: readonly [number, Partial<Settings>][] = [
  [0, { mix: { 'spider-2': 3, 'spider-1': 1, 'black-widow': 1 } }],
  [8_000, { mix: EVERY_VARIANT }],
  [100_000, { effort: { budget: 400, limit: 4000 }, rate: 0.001, consolation: 0.3 }],
  [240_000, { rate: 0.0005, consolation: 0.2 }],
  // The general network is the one at this point. The rest makes Spider's own.
  [305_000, { mix: { spider: 9, 'relaxed-spider': 1 }, guesses: 13, consolation: 0.1, reuse: 3 }],
  [375_000, { effort: { budget: 600, retries: 1, limit: 12_000 }, rate: 0.0003 }],
];

export function settingsAfter(games: number): Settings {
  const settings = CHANGES.reduce((so, [from, change]) => (games >= from ? { ...so, ...change } : so), START);
  const handMade = Math.max(0, 1 - games / 1500);
  return { ...settings, handMade, lambda: handMade > 0 ? 0.9 : settings.lambda };
}
