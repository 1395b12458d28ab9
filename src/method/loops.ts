// The rules alone can come back to a table: they empty a column, find no use for the gap, and fill it with the same
// run. A plan leaves such a loop out, and so ends on the same table with no move taken back.
import { movesIn, playEach } from '../rules/play';
import { type Position, tableKey } from '../rules/position';
import { runMoveCount } from '../rules/run-move-count';
import type { Method, Sight } from './method';
import { type BareStep, gainKindOf, isLast } from './steps';

/** A loop stays only where the step that would join its two ends is not within sight. */
export function withoutLoops(start: Position, steps: readonly BareStep[], sight: Sight, method: Method): BareStep[] {
  const moves = movesIn(steps);
  const played = playEach(start, moves);
  const keys = played.map(({ before }) => tableKey(before));
  if (new Set(keys).size === keys.length) return [...steps];

  const [first, ...later] = steps;
  for (let leaves = 0; leaves < first.moves.length; leaves++) {
    const returns = keys.lastIndexOf(keys[leaves]);
    if (returns === leaves) continue;
    // The step in which the table comes back, and where that step ends.
    let [index, end] = [0, first.moves.length];
    while (end <= returns) end += steps[++index].moves.length;
    const joined = [...moves.slice(0, leaves), ...moves.slice(returns, end)];
    const isSameStep = joined.length === steps[index].moves.length && leaves === 0;
    const deals = steps.some(({ kind }) => kind === 'deal');
    const kind =
      isSameStep || isLast(steps[index].kind)
        ? steps[index].kind
        : gainKindOf(start, played[end - 1].position, deals, method);
    if (kind && runMoveCount({ start, moves: joined }) <= sight)
      return withoutLoops(start, [{ kind, moves: joined }, ...steps.slice(index + 1)], sight, method);
  }
  if (later.length === 0) return [first];
  return [first, ...withoutLoops(played[first.moves.length].before, later, sight, method)];
}
