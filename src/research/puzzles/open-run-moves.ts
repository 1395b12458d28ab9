// The run moves of a table, worked out from the rules alone, so that a puzzle's solution and its difficulty do not
// depend on any network.
import { carry } from '../../rules/carry';
import { type Shift, shift } from '../../rules/move';
import { type MoveResult, preview, previewAll } from '../../rules/play';
import { emptyColumns, type Position, topOf } from '../../rules/position';
import { fits, isSuitJoin, liftLength, runLength } from '../../rules/run';

/** One run carried, or two tails swapped, spelled out in single moves. */
export interface OpenRunMove {
  readonly kind: 'carry' | 'swap';
  /** The id of the card that leads it, and the column where that card ends. */
  readonly lead: number;
  readonly to: number;
  readonly moves: readonly Shift[];
  /** Where cards wait on the way, if any must. */
  readonly parking: 'none' | 'gaps' | 'spare-cards';
  readonly result: MoveResult;
}

function parkingOf(gaps: readonly number[], moves: readonly Shift[], ends: readonly number[]): OpenRunMove['parking'] {
  const stops = moves.map(({ to }) => to).filter((column) => !ends.includes(column));
  if (stops.length === 0) return 'none';
  return stops.every((column) => gaps.includes(column)) ? 'gaps' : 'spare-cards';
}

function carriesFrom(position: Position, from: number, gaps: readonly number[]): OpenRunMove[] {
  const { rules, columns } = position;
  const { up, down } = columns[from];
  const [run, lifts] = [runLength(rules, up), liftLength(rules, up)];
  const found: OpenRunMove[] = [];
  for (let count = 1; count <= run; count++) {
    const head = up[up.length - count];
    const splitsSuit = count < run && isSuitJoin(rules, up[up.length - count - 1].card, head.card);
    const isWholeColumn = count === up.length && down.length === 0;
    for (let to = 0; to < columns.length; to++) {
      const top = topOf(columns[to]);
      const hasHome = top ? fits(rules, top.card, head.card) : to === gaps[0] && !splitsSuit && !isWholeColumn;
      if (to === from || !hasHome) continue;
      const whole = shift(from, to, count);
      const moves = count <= lifts ? [whole] : carry(position, whole);
      if (!moves) continue;
      const parking = parkingOf(gaps, moves, [from, to]);
      found.push({ kind: 'carry', lead: head.id, to, moves, parking, result: preview(position, whole) });
    }
  }
  return found;
}

/** Carries runs in turn. Undefined if one has too little room, or a set leaves before the last. */
function carryAll(start: Position, carries: readonly Shift[]): Shift[] | undefined {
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
function swapsBetween(position: Position, from: number, to: number, runs: number[], gaps: number[]): OpenRunMove[] {
  const { rules, columns } = position;
  const [first, second] = [columns[from].up, columns[to].up];
  const found: OpenRunMove[] = [];
  for (let count = 1; count < runs[from]; count++) {
    const [head, under] = [first[first.length - count], first[first.length - count - 1]];
    for (let back = 1; back < runs[to]; back++) {
      const [otherHead, otherUnder] = [second[second.length - back], second[second.length - back - 1]];
      if (head.card[0] !== otherHead.card[0]) continue;
      const joins = (a: typeof head, b: typeof head): number =>
        Number(isSuitJoin(rules, under.card, a.card)) + Number(isSuitJoin(rules, otherUnder.card, b.card));
      if (joins(otherHead, head) <= joins(head, otherHead)) continue;
      const spare = columns.findIndex(({ up }) => up.length > 0 && fits(rules, up[up.length - 1].card, head.card));
      const park = gaps[0] ?? spare;
      if (park < 0) continue;
      const moves = carryAll(position, [shift(from, park, count), shift(to, from, back), shift(park, to, count)]);
      if (!moves) continue;
      const parking = parkingOf(gaps, moves, [from, to]);
      found.push({ kind: 'swap', lead: head.id, to, moves, parking, result: previewAll(position, moves) });
    }
  }
  return found;
}

/** Empty columns are all alike, so only the first is offered. */
export function openRunMoves(position: Position): OpenRunMove[] {
  const gaps = emptyColumns(position);
  const runs = position.columns.map(({ up }) => runLength(position.rules, up));
  const found: OpenRunMove[] = [];
  for (let from = 0; from < runs.length; from++) {
    found.push(...carriesFrom(position, from, gaps));
    for (let to = from + 1; to < runs.length; to++) found.push(...swapsBetween(position, from, to, runs, gaps));
  }
  return found;
}
