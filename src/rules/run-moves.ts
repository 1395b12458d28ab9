// Groups single moves into run moves: carrying a whole run or swapping two tails, however many single moves it takes.
import type { Suit } from './card';
import { type FaceUpCards, turnedColumns } from './counts';
import type { Move } from './move';
import { playEach, type PlayedMove } from './play';
import { cardsLifted, type FaceUp, isEmpty, type Position, topOf } from './position';

/** Cards that leave one column and end on another. */
export interface Transfer {
  readonly from: number;
  readonly to: number;
  readonly cards: readonly FaceUp[];
  /** The card that they end on. Undefined in a gap. */
  readonly onto?: FaceUp;
  /** The face-up card that they lay on. */
  readonly leaves?: FaceUp;
}

/** Cards that wait somewhere while a run move is under way. */
export interface Parking {
  readonly head: FaceUp;
  /** Undefined in a gap. */
  readonly on?: FaceUp;
}

export interface PlayedRunMove {
  readonly moves: readonly Move[];
  /** One for a carry and two for a swap. None for a deal, a `collect`, or moves that come back to where they began. */
  readonly transfers: readonly Transfer[];
  readonly parkings: readonly Parking[];
  readonly before: Position;
  /** The table that it leaves, before any unseen card shows. */
  readonly after: Position;
  /** The columns in which it turns a card. */
  readonly turns: readonly number[];
  readonly sets: readonly Suit[];
}

/** Carrying nine blocks through gaps takes about this many single moves. */
const MOST_SINGLE_MOVES = 40;

const sameCards = (a: readonly FaceUp[], b: readonly FaceUp[]): boolean =>
  a.length === b.length && a.every((piece, index) => piece.id === b[index].id);

/** The carry or swap that makes `after` of `before`, which differ in these columns. Undefined if no single one does. */
function transfersBetween(before: FaceUpCards, after: FaceUpCards, columns: Set<number>): Transfer[] | undefined {
  if (columns.size === 0) return [];
  if (columns.size !== 2) return undefined;
  const changes = [...columns]
    .sort((a, b) => a - b)
    .map((column) => {
      const pile = before[column];
      const differsAt = pile.findIndex((piece, index) => piece.id !== after[column][index]?.id);
      const kept = differsAt < 0 ? pile.length : differsAt;
      return { column, base: pile[kept - 1], lost: pile.slice(kept), gained: after[column].slice(kept) };
    });
  const ways = [changes, changes.toReversed()];
  if (!ways.every(([source, target]) => sameCards(source.lost, target.gained))) return undefined;
  return ways
    .filter(([source]) => source.lost.length > 0)
    .map(([source, target]) => ({
      from: source.column,
      to: target.column,
      cards: source.lost,
      onto: target.base,
      leaves: source.base,
    }));
}

/** Moving other cards out of the way and back is work of its own, which a player must be told of. */
function movesOnlyItsOwn(transfers: readonly Transfer[], lifted: readonly FaceUp[]): boolean {
  const own = new Set(transfers.flatMap(({ cards }) => cards.map(({ id }) => id)));
  return own.size === 0 ? new Set(lifted.map(({ id }) => id)).size === 1 : lifted.every(({ id }) => own.has(id));
}

/** Each way to read the moves from this place in a line as one run move, fewest moves first. There is always one. */
export function runMovesAt(line: readonly PlayedMove[], from: number): { length: number; transfers: Transfer[] }[] {
  if (line[from].move.kind !== 'shift') return [{ length: 1, transfers: [] }];
  const start: FaceUpCards = line[from].before.columns.map(({ up }) => up);
  const piles = [...start];
  const changed = new Set<number>();
  const lifted: FaceUp[] = [];
  const readings = [];
  for (const { move, fresh, shown, sets } of line.slice(from, from + MOST_SINGLE_MOVES)) {
    if (move.kind !== 'shift') break;
    const cards = piles[move.from].slice(-move.count);
    lifted.push(cards[0]);
    piles[move.from] = piles[move.from].slice(0, -move.count);
    piles[move.to] = piles[move.to].concat(cards);
    for (const column of [move.from, move.to]) {
      if (sameCards(start[column], piles[column])) changed.delete(column);
      else changed.add(column);
    }
    const transfers = transfersBetween(start, piles, changed);
    if (transfers && movesOnlyItsOwn(transfers, lifted)) readings.push({ length: lifted.length, transfers });
    if (fresh || shown.length + sets.length > 0) break;
  }
  return readings;
}

function parkingsIn(group: readonly PlayedMove[], transfers: readonly Transfer[]): Parking[] {
  const ends = transfers.flatMap(({ from, to }) => [from, to]);
  return group.flatMap(({ move, before }) => {
    if (move.kind !== 'shift' || ends.includes(move.to)) return [];
    const target = group[0].before.columns[move.to];
    return [{ head: cardsLifted(before, move)[0], on: isEmpty(target) ? undefined : topOf(before.columns[move.to]) }];
  });
}

export const transfersIn = (runMoves: readonly PlayedRunMove[]): Transfer[] =>
  runMoves.flatMap(({ transfers }) => transfers);
export const parksInGap = ({ parkings }: PlayedRunMove): boolean => parkings.some(({ on }) => !on);

/** The moves must be legal. A line may go on past a new card only if the position knows that card. */
export function runMovesOf(start: Position, moves: readonly Move[]): PlayedRunMove[] {
  const line = playEach(start, moves);
  const runMoves: PlayedRunMove[] = [];
  for (let at = 0; at < line.length;) {
    const { length, transfers } = runMovesAt(line, at).reduce((_, longer) => longer);
    const group = line.slice(at, at + length);
    const { before } = group[0];
    const after = group[length - 1].position;
    runMoves.push({
      moves: group.map(({ move }) => move),
      transfers,
      parkings: parkingsIn(group, transfers),
      before,
      after,
      turns: turnedColumns(before, after),
      sets: after.collected.slice(before.collected.length),
    });
    at += length;
  }
  return runMoves;
}
