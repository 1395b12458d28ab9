// What a player can count on a table. A line's counts are taken at its end, before any new card shows.
import { sum } from '../base/numbers';
import { rankOf, SET_SIZE, UNKNOWN } from './card';
import {
  type Column,
  columnsWhere,
  coveredPieces,
  emptyColumns,
  exposedCards,
  type FaceUp,
  hiddenCount,
  type Position,
} from './position';
import { fits, isSuitJoin, liftLength, offSuitJoinsOf, runLength, runsOf, splitWhere, suitJoinsOf } from './run';
import type { Rules } from './variant';

/** Each column's face-up cards. */
export type FaceUpCards = readonly (readonly FaceUp[])[];

const [ACE, KING] = [1, 13];
const JOINS_IN_A_SET = SET_SIZE - 1;

const isAboutToTurn = ({ down, up }: Column): boolean => down.length > 0 && up.length === 0;

/** Face-down cards, less one that is about to turn. */
const stillHidden = (column: Column): number => column.down.length - Number(isAboutToTurn(column));

export const turningColumns = (position: Position): number[] => columnsWhere(position, isAboutToTurn);

/** Columns that hide fewer cards than they did, or are about to. */
export const turnedColumns = (before: Position, after: Position): number[] =>
  before.columns.flatMap(({ down }, column) => (stillHidden(after.columns[column]) < down.length ? [column] : []));

export const lastHiddenColumns = (position: Position): number[] =>
  columnsWhere(position, (column) => stillHidden(column) === 1);

/** The cards at the ends of the columns, Aces left out, since an Ace takes nothing. */
export const showingCards = (position: Position): FaceUp[] =>
  exposedCards(position).filter(({ card }) => rankOf(card) !== ACE);

/** Columns that hide nothing and are one run, not headed by a King: one run move from being a gap. */
export function clearColumns(position: Position): number[] {
  const { rules } = position;
  return columnsWhere(position, ({ down, up }) => {
    if (down.length > 0 || up.length === 0 || runLength(rules, up) < up.length) return false;
    return rules.wraps || rankOf(up[0].card) !== KING;
  });
}

/** The piles after one of them has gone onto the others, block by block. Undefined if some block has no home. */
function withPileMoved(rules: Rules, piles: FaceUpCards, column: number): FaceUpCards | undefined {
  let now = piles;
  while (now[column].length > 0) {
    const block = now[column].slice(-liftLength(rules, now[column]));
    const home = now.findIndex(
      (pile, at) => at !== column && pile.length > 0 && fits(rules, pile[pile.length - 1].card, block[0].card),
    );
    if (home < 0) return undefined;
    now = now.with(column, now[column].slice(0, -block.length)).with(home, [...now[home], ...block]);
  }
  return now;
}

/** Columns that can all be cleared of face-up cards, one after another, with no gap and no new card to help. */
function clearedInTurn(position: Position, isCandidate: (column: Column) => boolean): number[] {
  const { rules, columns } = position;
  let piles: FaceUpCards = columns.map(({ up }) => up);
  const headRank = (column: number): number => rankOf(columns[column].up[0].card);
  const cleared: number[] = [];
  // High cards go first, since a card that has moved can still take a lower one.
  for (const column of columnsWhere(position, isCandidate).sort((a, b) => headRank(b) - headRank(a))) {
    const after = withPileMoved(rules, piles, column);
    if (!after) continue;
    piles = after;
    cleared.push(column);
  }
  return cleared.sort((a, b) => a - b);
}

/** Columns in which a card can be turned next, whatever shows in the meantime. */
export const sureTurnColumns = (position: Position): number[] =>
  clearedInTurn(position, ({ down, up }) => down.length > 0 && up.length > 0);

/** Columns that hide nothing and can be emptied now. */
export const readyColumns = (position: Position): number[] =>
  clearedInTurn(position, ({ down, up }) => down.length === 0 && up.length > 0);

/** The longest stretch of one suit in order, anywhere on the table. */
export function longestSuit({ rules, columns }: Position): FaceUp[] {
  const blocks = columns.flatMap(({ up }) => splitWhere(rules, up, isSuitJoin));
  return blocks.reduce((longest, block) => (block.length > longest.length ? block : longest), []);
}

/** Of a hundred unseen cards, how many could go straight onto the end of some column. */
function nextCardPlays(position: Position): number {
  const { rules, columns, collected } = position;
  const unseen = new Array<number>(SET_SIZE + 1).fill(rules.packs * 4 - collected.length).with(0, 0);
  const known = [...columns.flatMap(({ up }) => up), ...coveredPieces(position).filter(({ seen }) => seen)];
  for (const { card } of known) if (card !== UNKNOWN) unseen[rankOf(card)]--;
  const ends = new Set(exposedCards(position).map(({ card }) => rankOf(card)));
  const taken = [...ends].map((rank) => (rank === ACE && rules.wraps ? KING : rank - 1));
  return sum(unseen) > 0 ? Math.round((100 * sum(taken.map((rank) => unseen[rank]))) / sum(unseen)) : 0;
}

const COUNTERS = {
  turns: (position) => turningColumns(position).length,
  gaps: (position) => emptyColumns(position).length,
  sets: ({ collected }) => collected.length,
  'suit-joins': (position) => suitJoinsOf(position).length + JOINS_IN_A_SET * position.collected.length,
  'ranks-showing': (position) => new Set(showingCards(position).map(({ card }) => rankOf(card))).size,
  'sure-turns': (position) => sureTurnColumns(position).length,
  'clear-columns': (position) => clearColumns(position).length,
  'ready-columns': (position) => readyColumns(position).length,
  'last-hidden': (position) => lastHiddenColumns(position).length,
  'cards-under': ({ columns }) => sum(columns.filter(isAboutToTurn).map(stillHidden)),
  breaks: ({ rules, columns }) => sum(columns.map(({ up }) => Math.max(0, runsOf(rules, up).length - 1))),
  'off-suit-joins': (position) => offSuitJoinsOf(position).length,
  'longest-suit': (position) => longestSuit(position).length,
  'hidden-cards': hiddenCount,
  'next-card': nextCardPlays,
} satisfies Record<string, (position: Position) => number>;

export type CountName = keyof typeof COUNTERS;
export type Counts = Record<CountName, number>;
export const COUNT_NAMES = Object.keys(COUNTERS) as readonly CountName[];

export const countsOf = (position: Position): Counts =>
  Object.fromEntries(COUNT_NAMES.map((name) => [name, COUNTERS[name](position)])) as Counts;
