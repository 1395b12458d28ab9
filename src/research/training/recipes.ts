// How each shipped network is made. `npm run research -- train NAME` follows the recipe of that name.
import type { Effort } from '../../engine/search/effort';
import type { VariantId } from '../../rules/variant';

/** How one round of self-play and learning is run. */
export interface RoundSettings {
  /** Each variant's share of the games. */
  readonly mix: Partial<Record<VariantId, number>>;
  readonly effort: Effort;
  /** The share of games that start from a table that a weak player has reached. */
  readonly untidyShare: number;
  /** Guesses at the new cards, by which their luck is taken out of the targets. */
  readonly guesses: number;
  /** How far a target rests on what happened next, and not on the search's forecast: the λ of TD(λ). */
  readonly lambda: number;
  /** What a lost game earns if it made all the progress that it could. */
  readonly consolation: number;
  /** How much of the plain score is added to the network's value. It carries the first games. */
  readonly plainShare: number;
  readonly rate: number;
  /** How often each sample is learned from, on average. */
  readonly reuse: number;
  /** The stored weights are a running average over about this many games, which plays better than the latest. */
  readonly averagedGames: number;
}

export interface Recipe {
  /** The recipe whose network it goes on from. With none, it starts from random weights. */
  readonly from?: string;
  /** If not, it is only a step to other networks. */
  readonly isShipped: boolean;
  readonly games: number;
  readonly settings: RoundSettings;
  /** Each holds from its count of games on. */
  readonly changes: readonly (Partial<RoundSettings> & { readonly after: number })[];
}

const EVERY_VARIANT: RoundSettings['mix'] = {
  spider: 44,
  'spider-1': 3,
  'spider-2': 7,
  tarantula: 10,
  'black-widow': 10,
  spiderette: 14,
  'big-spider': 2,
  'big-spider-1': 1,
  'big-spider-2': 1,
  'grounds-for-a-divorce': 2,
  'relaxed-spider': 2,
  'will-o-the-wisp': 4,
};

/** It starts on the easiest games, since a random network wins no others. */
const general: Recipe = {
  isShipped: true,
  games: 305_000,
  settings: {
    mix: { 'spider-2': 3, 'spider-1': 1, 'black-widow': 1 },
    effort: { budget: 200, limit: 2000 },
    untidyShare: 0,
    guesses: 0,
    lambda: 0.9,
    consolation: 0.5,
    plainShare: 1,
    rate: 0.0015,
    reuse: 2,
    averagedGames: 500,
  },
  changes: [
    { after: 500, plainShare: 0.5 },
    { after: 1000, plainShare: 0.2 },
    { after: 1500, plainShare: 0, lambda: 0.45 },
    { after: 8000, mix: EVERY_VARIANT },
    { after: 100_000, effort: { budget: 400, limit: 4000 }, rate: 0.001, consolation: 0.3, averagedGames: 8000 },
    { after: 240_000, rate: 0.0005, consolation: 0.2, averagedGames: 15_000 },
  ],
};

/** What every network of a variant's own is trained with, and goes on with in a longer run. */
const REFINING: Omit<RoundSettings, 'mix'> = {
  effort: { budget: 600, fullStake: 6000, limit: 12_000 },
  untidyShare: 0.15,
  guesses: 13,
  lambda: 0.45,
  consolation: 0.1,
  plainShare: 0,
  rate: 0.0003,
  reuse: 3,
  averagedGames: 20_000,
};

/** It plays about twice as many games a minute, which matters more at first. */
const BRIEF_SEARCH: Effort = { budget: 400, limit: 4000 };

/** As cheap as the brief one, and it goes on where the search is still improving. */
const SHORT_SEARCH: Effort = { budget: 300, fullStake: 3000, limit: 4000 };

const spider: Recipe = {
  from: 'general',
  isShipped: false,
  games: 137_000,
  settings: {
    ...REFINING,
    mix: { spider: 9, 'relaxed-spider': 1 },
    effort: BRIEF_SEARCH,
    untidyShare: 0,
    rate: 0.0005,
  },
  changes: [
    { after: 70_000, effort: REFINING.effort, rate: REFINING.rate },
    { after: 125_000, ...REFINING },
  ],
};

/** The three lift rules get equal shares, and what is learned in one variant serves the others. */
const twoPack: Recipe = {
  from: 'spider',
  isShipped: true,
  games: 280_000,
  settings: {
    ...REFINING,
    mix: { spider: 28, tarantula: 28, 'black-widow': 28, 'spider-2': 12, 'relaxed-spider': 4 },
    effort: SHORT_SEARCH,
    rate: 0.0005,
    averagedGames: 2000,
  },
  changes: [
    { after: 10_000, averagedGames: 10_000 },
    {
      after: 66_000,
      mix: { spider: 22, tarantula: 22, 'black-widow': 22, 'spider-2': 31, 'relaxed-spider': 3 },
      rate: REFINING.rate,
      averagedGames: REFINING.averagedGames,
    },
    {
      after: 230_000,
      mix: { spider: 31, tarantula: 31, 'black-widow': 31, 'spider-2': 4, 'relaxed-spider': 3 },
      rate: 0.0002,
      averagedGames: 50_000,
    },
  ],
};

const twoSuits: Recipe = {
  from: 'two-pack',
  isShipped: true,
  games: 52_000,
  settings: { ...REFINING, mix: { 'spider-2': 1 }, effort: SHORT_SEARCH, consolation: 0.05, rate: 0.0005 },
  changes: [],
};

const spiderette: Recipe = {
  from: 'spider',
  isShipped: true,
  games: 424_000,
  settings: { ...REFINING, mix: { spiderette: 1 }, effort: BRIEF_SEARCH, rate: 0.0005, averagedGames: 500 },
  changes: [
    { after: 5000, rate: REFINING.rate, averagedGames: 2000 },
    { after: 10_000, averagedGames: 5000 },
    { after: 60_000, ...REFINING },
    { after: 250_000, rate: 0.0005, averagedGames: 40_000 },
    { after: 360_000, rate: 0.0002, consolation: 0.05, averagedGames: 60_000 },
  ],
};

export const RECIPES: Record<string, Recipe> = {
  general,
  spider,
  'two-pack': twoPack,
  'spider-2': twoSuits,
  spiderette,
};

export const settingsAfter = ({ settings, changes }: Recipe, games: number): RoundSettings =>
  changes.filter(({ after }) => games >= after).reduce<RoundSettings>((so, change) => ({ ...so, ...change }), settings);

/** The variants that the finished network knows. */
export const variantsOf = (recipe: Recipe): VariantId[] =>
  Object.keys(settingsAfter(recipe, Infinity).mix) as VariantId[];
