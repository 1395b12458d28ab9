// The things that the method counts. Each is defined here once, for the look and for the reader alike.
import { SET_SIZE } from '../rules/card';
import type { Rules } from '../rules/variant';
import { isGap, type Pile, SHORT_RUN } from './pile';

/** A table's piles, with what several terms need from them. */
export interface Spread {
  readonly piles: readonly Pile[];
  readonly gaps: number;
  /** A mask of the ranks at the ends of the columns. */
  readonly showing: number;
}

export interface Term {
  readonly name: string;
  /** What earns the points, as one plain sentence. */
  readonly sentence: string;
  /** How many there are in one column, and how many a collected set keeps. */
  readonly inPile?: (pile: Pile) => number;
  readonly inSet?: number;
  /** How many a column has whose last run could be carried onto another card. */
  readonly withHome?: (pile: Pile) => number;
  /** How many there are, where that depends on the whole table. */
  readonly onTable?: (table: Spread, rules: Rules) => number;
}

const ACE_MASK = 1;

function ranksShowing({ showing }: Spread, { wraps }: Rules): number {
  let ranks = 0;
  for (let left = wraps ? showing : showing & ~ACE_MASK; left; left &= left - 1) ranks++;
  return ranks;
}

const ALL_TERMS = {
  'first-gap': {
    name: 'Any gap',
    sentence: 'There is at least one empty column.',
    onTable: ({ gaps }) => Number(gaps > 0),
  },
  gaps: { name: 'Each gap', sentence: 'A column is empty.', inPile: (pile) => Number(isGap(pile)) },
  'sure-turns': {
    name: 'Each sure turn',
    sentence: 'A run with a home lies straight on a face-down card.',
    withHome: ({ hidden, run, size }) => Number(hidden > 0 && run === size),
  },
  homes: {
    name: 'Each run with a home',
    sentence:
      'The whole run at the end of a column could go onto another column’s card, as one block or through the gaps.',
    withHome: () => 1,
  },
  'ranks-showing': {
    name: 'Each rank showing',
    sentence: 'A rank other than the Ace is at the end of one column or more.',
    onTable: ranksShowing,
  },
  'suit-joins': {
    name: 'Each suit join',
    sentence: 'A card lies on the next higher card of its own suit.',
    inPile: ({ suitJoins }) => suitJoins,
    inSet: SET_SIZE - 1,
  },
  'off-suit-joins': {
    name: 'Each off-suit join',
    sentence: 'A card lies on the next higher card of another suit.',
    inPile: ({ offSuitJoins }) => offSuitJoins,
  },
  'long-run-cards': {
    name: 'Each card of a long suit',
    sentence: 'A card is the fifth or later in a run of one suit.',
    inPile: ({ longRunCards }) => longRunCards,
    inSet: SET_SIZE - SHORT_RUN,
  },
  'one-block-columns': {
    name: 'Each column of one block',
    sentence: 'A column has no face-up card, or they all lift as one block that is not headed by a King.',
    inPile: ({ size, run, blocks, needs }) => Number(size === 0 || (run === size && blocks === 1 && needs !== 0)),
  },
} satisfies Record<string, Term>;

export type TermId = keyof typeof ALL_TERMS;
export const TERMS: Readonly<Record<TermId, Term>> = ALL_TERMS;
