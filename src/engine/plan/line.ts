// Spells the search's run moves out as legal single moves.
import { carry } from '../../rules/carry';
import { refusalOf } from '../../rules/legal';
import { DEAL, type Move, type Shift, shift } from '../../rules/move';
import { endsPlan, type MoveResult, preview, previewAll } from '../../rules/play';
import { emptyColumns, type Position, topOf } from '../../rules/position';
import { fits, hasSet } from '../../rules/run';
import type { RunMove } from '../search/coded-table';

/** Single moves, and the result of the last of them. */
export interface SpeltLine {
  readonly moves: Move[];
  readonly end: MoveResult;
}

export const speltLineOf = (start: Position, moves: Move[]): SpeltLine => ({ moves, end: previewAll(start, moves) });

/** A swap is three carries. It parks one tail on a spare card if there is one, and otherwise in a gap. */
function carriesOf(position: Position, { from, to, count, back }: RunMove): Shift[] | undefined {
  const head = position.columns[from].up.at(-count);
  if (!head) return undefined;
  if (back === 0) return [shift(from, to, count)];
  const spare = position.columns.findIndex((column) => {
    const top = topOf(column);
    return top !== undefined && fits(position.rules, top.card, head.card);
  });
  const parking = spare >= 0 ? spare : emptyColumns(position).at(0);
  if (parking === undefined) return undefined;
  return [shift(from, parking, count), shift(to, from, back), shift(parking, to, count)];
}

/** Under `Collect "manual"`, the move that takes a finished set off. */
export function standingSet({ rules, columns }: Position): Move | undefined {
  const column = rules.collect === 'manual' ? columns.findIndex(({ up }) => hasSet(rules, up)) : -1;
  return column < 0 ? undefined : { kind: 'collect', column };
}

/** The move that takes `move` straight back, if there is one. `result` is what `move` did. */
export function wayBack(move: Move, result: Omit<MoveResult, 'fresh'>): Move | undefined {
  if (move.kind !== 'shift' || result.shown.length + result.sets.length > 0) return undefined;
  const back = shift(move.to, move.from, move.count);
  return refusalOf(result.position, back) ? undefined : back;
}

/** A line that grows a move at a time, until a move's result ends it. */
class GrowingLine implements SpeltLine {
  readonly moves: Move[] = [];
  end: MoveResult;
  hasEnded = false;
  private readonly ends: (result: MoveResult) => boolean;

  constructor(start: Position, ends: (result: MoveResult) => boolean) {
    this.end = previewAll(start, []);
    this.ends = ends;
  }

  /** Adds a legal move, and collects a set that it completes. A set that was left standing on purpose stays. */
  add(move: Move): void {
    const setWasLeft = move.kind !== 'collect' && standingSet(this.end.position) !== undefined;
    this.moves.push(move);
    this.end = preview(this.end.position, move);
    this.hasEnded = this.ends(this.end);
    const set = standingSet(this.end.position);
    if (set && !setWasLeft && !this.hasEnded) this.add(set);
  }
}

/**
 * Spells out run moves, and then a deal if asked to, up to the first result that `ends` the line. Undefined where a set
 * that falls together on the way leaves the rest impossible.
 */
export function spellOut(
  start: Position,
  runMoves: readonly RunMove[],
  deal: boolean,
  ends = endsPlan,
): SpeltLine | undefined {
  const line = new GrowingLine(start, ends);
  for (const runMove of runMoves) {
    const carries = carriesOf(line.end.position, runMove);
    if (!carries) return undefined;
    for (const whole of carries) {
      const singles = carry(line.end.position, whole);
      if (!singles) return undefined;
      for (const move of singles) {
        if (refusalOf(line.end.position, move)) return undefined;
        line.add(move);
        if (line.hasEnded) return line;
      }
    }
  }
  if (deal && refusalOf(line.end.position, DEAL)) return undefined;
  if (deal) line.add(DEAL);
  return line;
}
