// The method, as data: its rules in words, and the weights of its two counts in each game.
import { nearestAmong } from '../engine/network/nearest-variant';
import type { Rules, VariantId } from '../rules/variant';
import type { TermId } from './terms';

export { DEFAULT_SIGHT, type Sight, SIGHTS } from './sight';

/** In the order in which a player needs them. */
export const RULES = {
  'safe-step': {
    name: 'Safe steps first',
    sentence: 'If a step raises the count and shows no card, start on the one that raises it most.',
  },
  'look-again': { name: 'Look again', sentence: 'As soon as the count has risen, stop and look again.' },
  'keep-suits': {
    name: 'Keep suit joins',
    sentence: 'Break a suit join only to make another with the same run move, or in a gap before a deal.',
  },
  'best-turn': {
    name: 'Choose the turn',
    sentence: 'When no safe step is left, turn the card that leaves the highest count.',
  },
  'deal-last': { name: 'Deal last', sentence: 'Deal only when you see no way to turn a card.' },
  'best-fill': {
    name: 'Fill the gaps',
    sentence: 'Before a deal, fill each gap by the step that leaves the deal’s count highest.',
  },
  tidy: {
    name: 'Tidy, then deal',
    sentence: 'Before a deal, play each step that raises the deal’s count and makes no new gap, the best first.',
  },
} as const;
export type RuleId = keyof typeof RULES;

/** The points for each of a term, weightiest first. */
export type Weights = Readonly<Partial<Record<TermId, number>>>;

export interface Method {
  /** The game that it was made for. */
  readonly variant: VariantId;
  readonly rules: readonly RuleId[];
  readonly count: Weights;
  /** A row covers the end of every column, so a table that is about to be dealt on has a count of its own. */
  readonly dealCount: Weights;
}

const spider: Method = {
  variant: 'spider',
  rules: Object.keys(RULES) as RuleId[],
  count: {
    'first-gap': 15,
    gaps: 14,
    'sure-turns': 10,
    'ranks-showing': 4,
    'long-run-cards': 4,
    'suit-joins': 3,
    homes: 2,
    'one-block-columns': 2,
  },
  dealCount: { 'suit-joins': 4, 'one-block-columns': 3, 'off-suit-joins': 1 },
};

export const METHODS: readonly Method[] = [
  spider,
  { ...spider, variant: 'spider-2', count: { ...spider.count, 'ranks-showing': 5, homes: 4 } },
  { ...spider, variant: 'tarantula' },
  { ...spider, variant: 'black-widow', count: { ...spider.count, 'first-gap': 36, homes: 6 } },
  { ...spider, variant: 'spiderette', rules: spider.rules.filter((rule) => rule !== 'keep-suits') },
];

const variants = METHODS.map(({ variant }) => variant);
const nearest = nearestAmong(variants);

/** Other variants, and games changed by rule tags, take the method of the game most like them. */
export const methodFor = (rules: Rules): Method => METHODS[variants.indexOf(nearest(rules))];
