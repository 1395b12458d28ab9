// The run moves that are open on a table, worked out from the rules alone, with no network.
import { carry } from './carry';
import { rankOf } from './card';
import { type Shift, shift } from './move';
import { type MoveResult, preview, previewAll } from './play';
import { emptyColumns, type FaceUp, type Position, topOf } from './position';
import { fits, isSuitJoin, liftLength, runLength } from './run';

/**
 * One run carried, or two tails swapped. Its result is that of the whole, but its single moves may turn a card or
 * collect a set before the last of them, so check a line with `isPlayable` before it is shown.
 */
export interface OpenRunMove {
  readonly kind: 'carry' | 'swap';
  /** The id of the card that leads it, and the columns where that card starts and ends. */
  readonly lead: number;
  readonly from: number;
  readonly to: number;
  readonly moves: readonly Shift[];
  readonly result: MoveResult;
}

/** What every column's run moves depend on. */
interface Openings {
  readonly position: Position;
  /** Empty columns are all alike, so only the first is offered. */
  readonly gap?: number;
  readonly ends: readonly (FaceUp | undefined)[];
  readonly runs: readonly number[];
}

function addCarries(found: OpenRunMove[], { position, gap, ends, runs }: Openings, from: number): void {
  const { rules, columns } = position;
  const { up, down } = columns[from];
  const lifts = liftLength(rules, up);
  for (let count = 1; count <= runs[from]; count++) {
    const head = up[up.length - count];
    const splitsSuit = count < runs[from] && isSuitJoin(rules, up[up.length - count - 1].card, head.card);
    const isWholeColumn = count === up.length && down.length === 0;
    for (let to = 0; to < columns.length; to++) {
      const end = ends[to];
      const hasHome = end ? fits(rules, end.card, head.card) : to === gap && !splitsSuit && !isWholeColumn;
      if (to === from || !hasHome) continue;
      const whole = shift(from, to, count);
      const moves = count <= lifts ? [whole] : carry(position, whole);
      if (moves) found.push({ kind: 'carry', lead: head.id, from, to, moves, result: preview(position, whole) });
    }
  }
}

/** Carries runs in turn. Undefined if one has too little room, or a set leaves before the last. */
export function carryAll(start: Position, carries: readonly Shift[]): Shift[] | undefined {
  const moves: Shift[] = [];
  let position = start;
  for (const whole of carries) {
    const singles = position.collected === start.collected ? carry(position, whole) : undefined;
    if (!singles) return undefined;
    moves.push(...singles);
    position = preview(position, whole).position;
  }
  return moves;
}

/** The swaps that gain a suit join, in which the tail of `from` waits while the tail of `to` takes its place. */
function addSwaps(found: OpenRunMove[], { position, gap, ends, runs }: Openings, from: number, to: number): void {
  const { rules, columns } = position;
  const [first, second] = [columns[from].up, columns[to].up];
  const joins = (parent: FaceUp, child: FaceUp): number => Number(isSuitJoin(rules, parent.card, child.card));
  for (let count = 1; count < runs[from]; count++) {
    const [head, under] = [first[first.length - count], first[first.length - count - 1]];
    for (let back = 1; back < runs[to]; back++) {
      const otherHead = second[second.length - back];
      if (rankOf(head.card) !== rankOf(otherHead.card)) continue;
      const otherUnder = second[second.length - back - 1];
      if (joins(under, otherHead) + joins(otherUnder, head) <= joins(under, head) + joins(otherUnder, otherHead))
        continue;
      const park = gap ?? ends.findIndex((end) => end && fits(rules, end.card, head.card));
      if (park < 0) continue;
      const moves = carryAll(position, [shift(from, park, count), shift(to, from, back), shift(park, to, count)]);
      if (moves) found.push({ kind: 'swap', lead: head.id, from, to, moves, result: previewAll(position, moves) });
    }
  }
}

export function openRunMoves(position: Position): OpenRunMove[] {
  const { rules, columns } = position;
  const runs = columns.map(({ up }) => runLength(rules, up));
  const openings = { position, gap: emptyColumns(position).at(0), ends: columns.map(topOf), runs };
  const found: OpenRunMove[] = [];
  for (let from = 0; from < runs.length; from++) {
    addCarries(found, openings, from);
    for (let to = from + 1; to < runs.length; to++) addSwaps(found, openings, from, to);
  }
  return found;
}
