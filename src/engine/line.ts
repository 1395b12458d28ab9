import { carry } from '../rules/carry';
import { refusalOf } from '../rules/legal';
import { DEAL, type Move, type Shift, shift } from '../rules/move';
import { endsPlan, preview, previewAll, type MoveResult } from '../rules/play';
import { emptyColumns, locate, type Position, tableKey, topOf } from '../rules/position';
import { fits, hasSet } from '../rules/run';
import type { RunMove } from './table';

/** Single moves, and the step that the last of them made. */
export interface Line {
  readonly moves: Move[];
  readonly end: MoveResult;
}

export const lineOf = (start: Position, moves: Move[]): Line => ({ moves, end: previewAll(start, moves) });
export const emptyLine = (position: Position): Line => lineOf(position, []);

/** A swap parks one tail on a spare card if there is one, else in an empty column. */
function carriesOf(position: Position, { from, to, count, back }: RunMove): Shift[] {
  if (back === 0) return [shift(from, to, count)];
  const { up } = position.columns[from];
  const spare = position.columns.findIndex((column) => {
    const top = topOf(column);
    return top !== undefined && fits(position.rules, top.card, up[up.length - count].card);
  });
  const park = spare >= 0 ? spare : emptyColumns(position)[0];
  return [shift(from, park, count), shift(to, from, back), shift(park, to, count)];
}

/** Under `Collect "manual"`, the move that takes a finished set off. */
export function standingSet({ rules, columns }: Position): Move | undefined {
  const column = rules.collect === 'manual' ? columns.findIndex(({ up }) => hasSet(rules, up)) : -1;
  return column < 0 ? undefined : { kind: 'collect', column };
}

/** The move that takes `move` straight back, if there is one. `step` is what `move` did. */
export function wayBack(move: Move, step: Omit<MoveResult, 'fresh'>): Move | undefined {
  if (move.kind !== 'shift' || step.shown.length + step.sets.length > 0) return undefined;
  const back = shift(move.to, move.from, move.count);
  return refusalOf(step.position, back) ? undefined : back;
}

/**
 * Spells leaps out as legal single moves, until `stops` says so. Undefined where a set that falls together on the way
 * leaves the rest impossible.
 */
export function spellOut(
  start: Position,
  leaps: readonly RunMove[],
  deal: boolean,
  stops = endsPlan,
): Line | undefined {
  const moves: Move[] = [];
  let { end } = emptyLine(start);
  const make = (move: Move): boolean => {
    const before = standingSet(end.position);
    moves.push(move);
    end = preview(end.position, move);
    const set = before && move.kind !== 'collect' ? undefined : standingSet(end.position);
    return stops(end) || (set !== undefined && make(set));
  };
  for (const leap of leaps) {
    if (leap.count > end.position.columns[leap.from].up.length) return undefined;
    for (const whole of carriesOf(end.position, leap)) {
      const singles = whole.to === undefined ? undefined : carry(end.position, whole);
      if (!singles) return undefined;
      for (const move of singles) {
        if (refusalOf(end.position, move)) return undefined;
        if (make(move)) return { moves, end };
      }
    }
  }
  if (deal && refusalOf(end.position, DEAL)) return undefined;
  if (deal) make(DEAL);
  return { moves, end };
}

/** A move named by its leading card, so that it still makes sense when an earlier move is left out. */
export type Intent = { readonly id: number; readonly to: number } | Move;

export function intentsOf(start: Position, moves: readonly Move[]): Intent[] {
  let position = start;
  return moves.map((move) => {
    const { columns } = position;
    position = preview(position, move).position;
    return move.kind === 'shift' ? { id: columns[move.from].up.at(-move.count)?.id ?? -1, to: move.to } : move;
  });
}

/** Plays intents, passing over any whose card is already in place. Undefined if one is illegal or comes after a new card. */
export function replay(start: Position, intents: readonly Intent[]): Line | undefined {
  const moves: Move[] = [];
  let { end } = emptyLine(start);
  for (const intent of intents) {
    let move: Move;
    if ('id' in intent) {
      const place = locate(end.position, intent.id);
      if (!place) return undefined;
      if (place.column === intent.to) continue;
      move = shift(place.column, intent.to, place.count);
    } else move = intent;
    if (end.fresh || refusalOf(end.position, move)) return undefined;
    moves.push(move);
    end = preview(end.position, move);
  }
  return { moves, end };
}

function withoutCircles(start: Position, moves: readonly Move[]): Move[] {
  const keys = [tableKey(start)];
  const kept: Move[] = [];
  let position = start;
  for (const move of moves) {
    const step = preview(position, move);
    position = step.position;
    const earlier = step.fresh ? -1 : keys.indexOf(tableKey(position));
    if (earlier >= 0) [keys.length, kept.length] = [earlier + 1, earlier];
    else keys[kept.push(move)] = tableKey(position);
  }
  return kept;
}

/** One pass from the end of a line to its start, dropping each move that it can spare. */
function withoutSpares(start: Position, line: Line, goal: string): Line {
  const intents = intentsOf(start, line.moves);
  const before = [start];
  for (const move of line.moves) before.push(preview(before[before.length - 1], move).position);
  let best = line;
  for (let index = intents.length - 2; index >= 0; index--) {
    const rest = 'id' in intents[index] ? replay(before[index], intents.slice(index + 1)) : undefined;
    if (!rest || rest.end.fresh !== line.end.fresh || rest.end.sets.length !== line.end.sets.length) continue;
    if (tableKey(rest.end.position) !== goal) continue;
    best = { moves: [...best.moves.slice(0, index), ...rest.moves], end: rest.end };
    intents.splice(index, 1);
  }
  return best;
}

/** Drops every move without which the line still ends on the same table, by the same last step. */
export function shorten(start: Position, line: Line): Line {
  if (line.moves.length < 2) return line;
  const direct = { ...line, moves: withoutCircles(start, line.moves) };
  const shorter = withoutSpares(start, direct, tableKey(line.end.position));
  return shorter === direct ? direct : shorten(start, shorter);
}
