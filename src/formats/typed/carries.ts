// Players write a carry, or a swap of two tails, as one move. This works out the single moves that it stands for.
import { refuse } from '../../base/error';
import { range } from '../../base/numbers';
import { type Card, cardLabel } from '../../rules/card';
import { carry } from '../../rules/carry';
import { columnsLabel } from '../../rules/column-label';
import { longestShift, refusalOf } from '../../rules/legal';
import { type Move, shift, type Shift } from '../../rules/move';
import { carryAll } from '../../rules/open-run-moves';
import { preview } from '../../rules/play';
import { isEmpty, type Position, topOf } from '../../rules/position';
import { fits, runLength } from '../../rules/run';
import { type CardOrder, cardOrderOf, type LineFinder } from '../line-finder';
import type { Swap, TypedShift } from './move-words';

/** The table once these tails have changed places, however they get there. */
function orderAfter(position: Position, shifts: readonly Shift[]): CardOrder {
  const before = cardOrderOf(position);
  const columns = [...before.columns];
  for (const { from, count } of shifts) columns[from] = columns[from].slice(0, -count);
  for (const { from, to, count } of shifts) columns[to] = [...columns[to], ...before.columns[from].slice(-count)];
  return { ...before, columns };
}

/** The last `count` cards of a column are a run, which fits on this card or, with none, in an empty column. */
function tailFits({ rules, columns }: Position, from: number, count: number, base: Card | undefined): boolean {
  const { up } = columns[from];
  if (count < 1 || count > runLength(rules, up)) return false;
  return !base || fits(rules, base, up[up.length - count].card);
}

/** A move that cannot be carried out is returned as it is, so that its refusal gives the cause. */
function carried(position: Position, move: Shift, finder: LineFinder): Move[] {
  const { from, to, count } = move;
  if (refusalOf(position, move)?.code !== 'mixed-run') return [move];
  if (!tailFits(position, from, count, topOf(position.columns[to])?.card)) return [move];
  return carry(position, move) ?? finder.find(position, orderAfter(position, [move]), preview) ?? [move];
}

/** The one move that a card names, as in "8S to 9H". */
function moveOfCard(position: Position, lead: Card, { from, to }: TypedShift): Shift {
  const { columns } = position;
  const all = range(0, columns.length);
  const targets = typeof to === 'number' ? [to] : all.filter((column) => topOf(columns[column])?.card === to);
  const sources = all.filter((column) => (from ?? column) === column);
  const moves = sources.flatMap((source) => {
    const { up } = columns[source];
    const count = up.length - up.findLastIndex(({ card }) => card === lead);
    if (!tailFits(position, source, count, undefined)) return [];
    return targets.filter((target) => target !== source).map((target) => shift(source, target, count));
  });
  if (moves.length === 1) return moves[0];
  const where = typeof to === 'number' ? `column ${to + 1}` : cardLabel(to);
  const why = moves.length === 0 ? 'is not on offer here' : 'could mean more than one move: name the columns';
  return refuse('bad-move', `${cardLabel(lead)} to ${where} ${why}`);
}

export function movesOfShift(position: Position, typed: TypedShift, finder: LineFinder): Move[] {
  if (typed.lead) return carried(position, moveOfCard(position, typed.lead, typed), finder);
  const from = typed.from as number;
  const to = typed.to as number;
  const move = typed.count === undefined ? longestShift(position, from, to) : shift(from, to, typed.count);
  return typed.form === 'dash' ? [move] : carried(position, move, finder);
}

/** The two tails each fit on the card that the other leaves bare. */
function canSwap(position: Position, there: Shift, back: Shift): boolean {
  const fitsUnder = (tail: Shift, other: Shift): boolean => {
    const { up, down } = position.columns[other.from];
    const base = up.at(-other.count - 1)?.card;
    return (base !== undefined || down.length === 0) && tailFits(position, tail.from, tail.count, base);
  };
  return fitsUnder(there, back) && fitsUnder(back, there);
}

/** Parks one tail, carries the other across, and fetches the first. */
function swapBy(position: Position, parked: Shift, other: Shift, parking: number): Move[] | undefined {
  return carryAll(position, [
    shift(parked.from, parking, parked.count),
    other,
    shift(parking, parked.to, parked.count),
  ]);
}

function countsOfSwap(position: Position, [first, second]: Swap['columns']): readonly [number, number] {
  const lengths = (column: number): number[] => range(1, runLength(position.rules, position.columns[column].up));
  const pairs = lengths(first).flatMap((one) => lengths(second).map((other) => [one, other] as const));
  const leavesCard = (column: number, count: number): boolean => position.columns[column].up.length > count;
  const possible = pairs
    .filter(([one, other]) => leavesCard(first, one) && leavesCard(second, other))
    .filter(([one, other]) => canSwap(position, shift(first, second, one), shift(second, first, other)));
  if (possible.length === 1) return possible[0];
  const why = possible.length === 0 ? 'have no tails to swap' : 'can swap in several ways: give counts, as in "a2=b1"';
  return refuse('bad-move', `The ${columnsLabel([first, second])} ${why}`);
}

export function movesOfSwap(position: Position, swap: Swap, finder: LineFinder): Move[] {
  const [first, second] = swap.columns;
  if (first === second || !position.columns[first] || !position.columns[second]) return [shift(first, second, 1)];
  const [firstCount, secondCount] = swap.counts ?? countsOfSwap(position, swap.columns);
  const there = shift(first, second, firstCount);
  const back = shift(second, first, secondCount);
  if (firstCount === 0 || secondCount === 0) return carried(position, firstCount === 0 ? back : there, finder);
  const where = columnsLabel(swap.columns);
  if (!canSwap(position, there, back)) refuse('bad-move', `These tails of ${where} do not fit in each other’s place`);

  const others = range(0, position.columns.length).filter((column) => !swap.columns.includes(column));
  const isGap = (column: number): boolean => isEmpty(position.columns[column]);
  const spareCardsFirst = others.toSorted((a, b) => Number(isGap(a)) - Number(isGap(b)));
  const ways = spareCardsFirst
    .flatMap((parking) => [swapBy(position, there, back, parking), swapBy(position, back, there, parking)])
    .filter((way) => way !== undefined);
  return (
    ways.toSorted((a, b) => a.length - b.length).at(0) ??
    finder.find(position, orderAfter(position, [there, back]), preview) ??
    refuse('bad-move', `No way was found to swap the tails of ${where}: write its single moves`)
  );
}
