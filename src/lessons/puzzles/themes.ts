// What puzzles are about. A theme's id is the address of the lesson that teaches it.
import type { RuleId } from '../../method/method';
import type { VariantId } from '../../rules/variant';

export interface Theme {
  /** As a puzzle's `Theme` tag gives it. */
  readonly name: string;
  /** A `best` puzzle announces no goal, and is the main kind. A technique puzzle drills one lesson. */
  readonly kind: 'best' | 'technique';
  /** For a `best` puzzle, the rule of the checklist that solves it. */
  readonly rule?: RuleId;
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
  'the-safe-step': {
    name: 'Safe steps first',
    kind: 'best',
    rule: 'safe-step',
    tip: 'There is a safe step here. Find it before you turn a card.',
  },
  'which-column-to-open': {
    name: 'Choose the turn',
    kind: 'best',
    rule: 'best-turn',
    tip: 'There is more than one way to turn a card. Picture the table that each leaves.',
  },
  'turn-or-keep-the-gap': {
    name: 'Make the most of a gap',
    kind: 'best',
    rule: 'safe-step',
    tip: 'Take every safe step that the gap allows, before you fill it.',
  },
  'mixed-run-trap': {
    name: 'Keep suits apart',
    kind: 'best',
    rule: 'safe-step',
    tip: 'The easy turn puts a card on another suit. Look for a line that mixes suits less.',
  },
  'the-deal': {
    name: 'Deal last',
    kind: 'best',
    rule: 'deal-last',
    tip: 'Do not deal yet. A card can still be turned.',
  },
} as const satisfies Record<string, Theme>;

export type ThemeId = keyof typeof THEMES;
export const THEME_IDS = Object.keys(THEMES) as readonly ThemeId[];

export const themeNamed = (name: string | undefined): ThemeId | undefined =>
  THEME_IDS.find((id) => THEMES[id].name === name);

/** The variants that puzzles are mined in. */
export const PUZZLE_VARIANTS: readonly VariantId[] = ['spider', 'spider-2', 'tarantula', 'black-widow', 'spiderette'];

export function isTaughtIn(theme: ThemeId, variant: VariantId): boolean {
  if (theme === 'shuttle-blocks') return variant === 'black-widow';
  return theme !== 'carry-a-mixed-run' || variant !== 'black-widow';
}
