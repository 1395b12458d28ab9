// The things that the method counts. Each is defined here once, for the look and for the reader alike.
import { rankIn } from '../engine/search/coded-table';
import { SET_SIZE } from '../rules/card';
import type { Rules } from '../rules/variant';
import { isGap, isTurning, type Pile, SHORT_RUN } from './pile';

export interface Term {
  readonly name: string;
  /** What earns the points, as one plain sentence. */
  readonly sentence: string;
  /** How many there are in one column, and how many a collected set keeps. */
  readonly inPile?: (pile: Pile, rules: Rules) => number;
  readonly inSet?: number;
  /** How many there are, where that depends on the whole table. */
  readonly onTable?: (piles: readonly Pile[], rules: Rules) => number;
}

const [ACE, KING] = [0, SET_SIZE - 1];

/** The rank that a card of this rank goes on. No card has the rank that a King needs, unless ranks wrap. */
export const rankAbove = (rank: number, { wraps }: Rules): number => (wraps && rank === KING ? ACE : rank + 1);

function ranksShowing(piles: readonly Pile[], { wraps }: Rules): number {
  let [mask, ranks] = [wraps ? 0 : 1 << ACE, 0];
  for (const { size, card } of piles) {
    if (size === 0 || mask & (1 << rankIn(card))) continue;
    mask |= 1 << rankIn(card);
    ranks++;
  }
  return ranks;
}

function sureTurns(piles: readonly Pile[], rules: Rules): number {
  let [takenHomes, turns] = [0, 0];
  for (const { hidden, size, run, blocks, headRank } of piles) {
    if (hidden === 0 || run < size || blocks !== 1) continue;
    const wanted = rankAbove(headRank, rules);
    const home = piles.findIndex((pile, at) => rankIn(pile.card) === wanted && !(takenHomes & (1 << at)));
    if (home < 0) continue;
    takenHomes |= 1 << home;
    turns++;
  }
  return turns;
}

const ALL_TERMS = {
  'first-gap': {
    name: 'Any gap',
    sentence: 'There is at least one empty column.',
    onTable: (piles) => Number(piles.some(isGap)),
  },
  gaps: { name: 'Each gap', sentence: 'A column is empty.', inPile: (pile) => Number(isGap(pile)) },
  'sure-turns': {
    name: 'Each sure turn',
    sentence:
      'One move would put all the face-up cards of a column on a card that no other sure turn needs, and turn a card.',
    onTable: sureTurns,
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
  'last-hidden': {
    name: 'A last hidden card',
    sentence: 'The card about to turn is the last or the last but one in its column.',
    inPile: (pile) => Number(isTurning(pile) && pile.hidden <= 2),
  },
  'one-block-columns': {
    name: 'Each column of one block',
    sentence: 'A column hides nothing, lifts as one and is not headed by a King.',
    inPile: ({ hidden, size, run, blocks, headRank }, { wraps }) =>
      Number(hidden === 0 && run === size && blocks <= 1 && (wraps || headRank !== KING)),
  },
} satisfies Record<string, Term>;

export type TermId = keyof typeof ALL_TERMS;
export const TERMS: Readonly<Record<TermId, Term>> = ALL_TERMS;
