// A technique puzzle's goal as the miner sees it: data, with a measure of how far a table falls short of it. The
// miner checks every finished puzzle against its `Goal` tag too.
import { sum } from '../../base/numbers';
import { type Card, makeCard, rankOf, SET_SIZE, suitOf } from '../../rules/card';
import { type Column, emptyColumns, type Position } from '../../rules/position';
import { isSuitJoin, runsOf, splitWhere } from '../../rules/run';
import type { Rules } from '../../rules/variant';

export interface Target {
  /** Turn a card: anywhere, or in this column. */
  readonly turn?: 'any' | number;
  /** End with at least this many gaps. */
  readonly gaps?: number;
  /** Gain at least this many suit joins. */
  readonly joins?: number;
  /** Make one run of one suit that holds both cards. */
  readonly sort?: readonly [high: Card, low: Card];
  /** Collect a set, clear the table, or leave no gap, so that a row can be dealt. */
  readonly finish?: 'set' | 'win' | 'deal';
}

/** What a search needs to know of a column. Most columns are shared from table to table, so each is read once. */
interface TargetReading {
  readonly suitJoins: number;
  /** Its face-up runs, whatever their suits. */
  readonly runs: number;
  /** Its runs of one suit, each with the number of other such runs that lie on it. */
  readonly blocks: readonly { high: Card; low: Card; length: number; depth: number }[];
}

const readings = new WeakMap<Column, TargetReading>();

function readingOf(rules: Rules, column: Column): TargetReading {
  const known = readings.get(column);
  if (known) return known;
  const blocks = splitWhere(rules, column.up, isSuitJoin).map((cards, index, all) => ({
    high: cards[0].card,
    low: cards[cards.length - 1].card,
    length: cards.length,
    depth: all.length - 1 - index,
  }));
  const reading = { suitJoins: column.up.length - blocks.length, runs: runsOf(rules, column.up).length, blocks };
  readings.set(column, reading);
  return reading;
}

export interface Survey {
  readonly position: Position;
  readonly columns: readonly TargetReading[];
  readonly gaps: number;
  /** Twelve for each set that has left. */
  readonly suitJoins: number;
  readonly runs: number;
}

export function surveyOf(position: Position): Survey {
  const columns = position.columns.map((column) => readingOf(position.rules, column));
  const suitJoins = (SET_SIZE - 1) * position.collected.length + sum(columns.map((column) => column.suitJoins));
  return {
    position,
    columns,
    gaps: emptyColumns(position).length,
    suitJoins,
    runs: sum(columns.map(({ runs }) => runs)),
  };
}

/** The runs of one suit on a table, from their highest card to their lowest. */
export const blocksOf = ({ columns }: Survey): TargetReading['blocks'] => columns.flatMap(({ blocks }) => blocks);

/** What a card that lies on a wanted piece adds to the work of joining that piece. */
const PER_COVERING_BLOCK = 0.4;

/** Roughly the work left to put these cards into one run: 0 when they are, and Infinity when one is not face up. */
export function workToSort(survey: Survey, high: Card, low: Card): number {
  const suit = suitOf(high);
  const [top, bottom] = [rankOf(high), rankOf(low)];
  // work[rank] is the least that it takes to build the run from its top down to just above that rank.
  const work = new Array<number>(SET_SIZE + 1).fill(Infinity);
  work[top] = 0;
  const pieces = blocksOf(survey).filter((block) => suitOf(block.high) === suit);
  for (let rank = top; rank >= bottom; rank--) {
    for (const piece of pieces) {
      const below = rankOf(piece.high) - piece.length;
      if (rankOf(piece.high) < rank || below >= rank) continue;
      if (rank === top && below < bottom) return 0;
      const next = Math.max(below, bottom - 1);
      work[next] = Math.min(work[next], work[rank] + 1 + PER_COVERING_BLOCK * piece.depth);
    }
  }
  return work[bottom - 1];
}

function workToTurn({ position, columns }: Survey, turn: 'any' | number): number {
  const work = columns.map(({ runs }, column) => (position.columns[column].down.length > 0 ? runs : Infinity));
  return turn === 'any' ? Math.min(...work) : work[turn];
}

function workToEmpty({ position, columns }: Survey, gaps: number): number {
  const open = columns.filter((_, column) => position.columns[column].down.length === 0).map(({ runs }) => runs);
  if (open.length < gaps) return Infinity;
  return sum(open.sort((a, b) => a - b).slice(0, gaps));
}

function workToFinish(now: Survey, start: Survey, finish: Target['finish']): number {
  const { rules, collected } = now.position;
  // A gap is worth having until the last moment, so it counts for little against a table.
  if (finish === 'deal') return 0.1 * now.gaps;
  if (finish === 'win') return blocksOf(now).length;
  if (collected.length > start.position.collected.length) return 0;
  return Math.min(...rules.suits.map((suit) => workToSort(now, makeCard(SET_SIZE, suit), makeCard(1, suit))));
}

/** 0 exactly when the target is met, and otherwise roughly the number of run moves still needed. */
export function shortfall({ turn, gaps, joins, sort, finish }: Target, now: Survey, start: Survey): number {
  let work = 0;
  if (turn !== undefined) work += workToTurn(now, turn);
  if (gaps) work += workToEmpty(now, gaps);
  if (joins) work += Math.max(0, start.suitJoins + joins - now.suitJoins);
  if (sort) work += workToSort(now, ...sort);
  if (finish) work += workToFinish(now, start, finish);
  return work;
}

export const meets = (target: Target, table: Position, start: Survey): boolean =>
  shortfall(target, surveyOf(table), start) === 0;

function gapCondition(gaps: number, start: Survey): string {
  if (gaps === start.gaps) return 'keep';
  return gaps === 1 && start.gaps === 0 ? 'empty' : `gaps ${gaps}`;
}

/** The target as a `Goal` tag. `sure` ends a try at its first new card, so that luck solves nothing. */
export function goalTagOf({ turn, gaps, joins, sort, finish }: Target, start: Survey): string {
  const conditions: string[] = [];
  if (sort) {
    const [high, low] = sort;
    conditions.push(rankOf(high) - rankOf(low) === 1 ? `join ${low} ${high}` : `sort ${high} ${low}`);
  }
  if (joins) conditions.push(`joins ${joins}`);
  if (turn !== undefined) conditions.push(turn === 'any' ? 'turn' : `turn ${turn + 1}`);
  if (gaps) conditions.push(gapCondition(gaps, start));
  if (finish) conditions.push(finish);
  return [...conditions, 'sure'].join(', ');
}
