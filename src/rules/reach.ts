import { legalMoves } from './legal';
import type { Move } from './move';
import { preview, type MoveResult } from './play';
import { isEmpty, type Position, tableKey } from './position';

/** Moving a whole column into an empty one changes nothing that a player can use. */
const isIdle = ({ columns }: Position, move: Move): boolean =>
  move.kind === 'shift' &&
  isEmpty(columns[move.to]) &&
  columns[move.from].down.length === 0 &&
  columns[move.from].up.length === move.count;

/** Which empty column holds what makes no difference either. */
const shapeOf = (position: Position): string =>
  tableKey(position)
    .split('|')
    .map((column, index) => (position.columns[index]?.down.length === 0 ? column : `${index}:${column}`))
    .sort()
    .join();

/**
 * The shortest line that meets a goal without showing a new card before its last move. `none` is a proof that there
 * is no such line; `unknown` means that `limit` tables were tried first.
 */
export function shortestLine(
  start: Position,
  goal: (result: MoveResult, line: readonly Move[]) => boolean,
  limit: number,
): Move[] | 'none' | 'unknown' {
  const met = new Set([shapeOf(start)]);
  const queue = [{ position: start, line: [] as Move[] }];
  for (const { position, line } of queue) {
    for (const move of legalMoves(position)) {
      if (isIdle(position, move)) continue;
      const result = preview(position, move);
      const shape = result.fresh ? undefined : shapeOf(result.position);
      if (shape && met.has(shape)) continue;
      const longer = [...line, move];
      if (goal(result, longer)) return longer;
      if (!shape) continue;
      met.add(shape);
      if (met.size > limit) return 'unknown';
      queue.push({ position: result.position, line: longer });
    }
  }
  return 'none';
}
