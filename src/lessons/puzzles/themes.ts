// What puzzles are about. A theme's id is the address of the lesson that teaches it.
import type { VariantId } from '../../rules/variant';

export interface Theme {
  /** As a puzzle's `Theme` tag gives it. */
  readonly name: string;
  /** The rules check a technique puzzle's goal. A judgement puzzle asks for the best plan. */
  readonly kind: 'technique' | 'judgement';
  /** What to look for: the first hint. */
  readonly tip: string;
}

export const THEMES = {
  'expose-hidden-cards': {
    name: 'Turn a card',
    kind: 'technique',
    tip: 'Pick a column with few runs on its hidden cards, and find each of those runs a home.',
  },
  'sort-suits': {
    name: 'Sort suits',
    kind: 'technique',
    tip: 'Look for cards of one suit that are a rank apart, and ask what keeps them from each other.',
  },
  'empty-a-column': {
    name: 'Empty a column',
    kind: 'technique',
    tip: 'Only a column with no hidden card can be emptied. Find a home for each of its runs.',
  },
  'borrow-a-gap': {
    name: 'Turn and keep the gap',
    kind: 'technique',
    tip: 'A gap may be borrowed, so long as the cards that go into it have somewhere to go afterwards.',
  },
  'carry-a-mixed-run': {
    name: 'Carry a mixed run',
    kind: 'technique',
    tip: 'A mixed run goes block by block: park its low end in a gap, move its head, and put the low end back.',
  },
  'swap-tails': {
    name: 'Swap tails',
    kind: 'technique',
    tip: 'Look for two runs that change suit at the same rank. Park one tail while the other takes its place.',
  },
  'use-spare-cards': {
    name: 'Use spare cards',
    kind: 'technique',
    tip: 'A card of the right rank at the end of another column can hold a block for a moment, as a gap would.',
  },
  'dig-out-a-card': {
    name: 'Dig out a card',
    kind: 'technique',
    tip: 'Work back from the buried card: each run that lies on it needs a home.',
  },
  'chain-short-steps': {
    name: 'Chain short steps',
    kind: 'technique',
    tip: 'Do not try to see it all. Make one gain that costs no gap, and then look again.',
  },
  'tidy-before-the-deal': {
    name: 'Prepare the deal',
    kind: 'technique',
    tip: 'Make every suit join while you can still reach it, and fill any gap last, with a card that breaks no join.',
  },
  'see-the-set': {
    name: 'Collect a suit',
    kind: 'technique',
    tip: 'Find the suit that has all thirteen ranks face up, and build it down from its King.',
  },
  'the-endgame': {
    name: 'Win from here',
    kind: 'technique',
    tip: 'Every card is showing. Win a gap before anything else, and start with the suit that is nearest to a set.',
  },
  'shuttle-blocks': {
    name: 'Shuttle blocks',
    kind: 'technique',
    tip: 'Any run lifts here. Move a mixed block aside, so that the cards beneath it can meet their own suit.',
  },
  'which-column-to-open': {
    name: 'Choose the turn',
    kind: 'judgement',
    tip: 'There is more than one way to a new card. Picture the table that each leaves, before you take the easy one.',
  },
  'turn-or-keep-the-gap': {
    name: 'Make the most of a gap',
    kind: 'judgement',
    tip: 'Use the gap for all that it can tidy, and only then decide whether to spend it.',
  },
} as const satisfies Record<string, Theme>;

export type ThemeId = keyof typeof THEMES;
export const THEME_IDS = Object.keys(THEMES) as readonly ThemeId[];

export const themeNamed = (name: string | undefined): ThemeId | undefined =>
  THEME_IDS.find((id) => THEMES[id].name === name);

/** The variants that puzzles are mined in. */
export const PUZZLE_VARIANTS: readonly VariantId[] = ['spider', 'spider-2', 'tarantula', 'black-widow', 'spiderette'];
