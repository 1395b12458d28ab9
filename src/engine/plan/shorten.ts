// Each run move is spelled out by itself, so a line can park a card that it has only just put back. This mends that.
import type { Move } from '../../rules/move';
import { type MoveResult, preview } from '../../rules/play';
import { type Position, tableKey } from '../../rules/position';
import { intentsOf, replay } from './intents';
import type { Line } from './line';

/** Cuts out the moves between two visits to one table. */
function withoutCircles(start: Position, moves: readonly Move[]): Move[] {
  const tables = [tableKey(start)];
  const kept: Move[] = [];
  let position = start;
  for (const move of moves) {
    const result = preview(position, move);
    position = result.position;
    const table = tableKey(position);
    const firstVisit = result.fresh ? -1 : tables.indexOf(table);
    if (firstVisit >= 0) {
      tables.splice(firstVisit + 1);
      kept.splice(firstVisit);
    } else {
      tables.push(table);
      kept.push(move);
    }
  }
  return kept;
}

/** One pass from the end of a line to its start, dropping each move that it can do without. */
function withoutNeedless(start: Position, line: Line): Line {
  const goal = tableKey(line.end.position);
  const endsAlike = ({ fresh, sets, position }: MoveResult): boolean =>
    fresh === line.end.fresh && sets.length === line.end.sets.length && tableKey(position) === goal;
  const intents = intentsOf(start, line.moves);
  const before = [start];
  for (const [index, move] of line.moves.entries()) before.push(preview(before[index], move).position);
  let shortest = line;
  for (let index = intents.length - 2; index >= 0; index--) {
    if (line.moves[index].kind !== 'shift') continue;
    const rest = replay(before[index], intents.slice(index + 1));
    if (!rest || !endsAlike(rest.end)) continue;
    shortest = { moves: [...shortest.moves.slice(0, index), ...rest.moves], end: rest.end };
    intents.splice(index, 1);
  }
  return shortest;
}

/** Drops every move without which the line still ends on the same table, in the same way. */
export function shorten(start: Position, line: Line): Line {
  if (line.moves.length < 2) return line;
  const direct = { moves: withoutCircles(start, line.moves), end: line.end };
  const shorter = withoutNeedless(start, direct);
  return shorter === direct ? direct : shorten(start, shorter);
}
