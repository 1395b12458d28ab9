import { carry } from './carry';
import type { MovesFrom } from './line';
import { shift } from './move';
import { type PlayedMove, playEach } from './play';
import { liftedBy, locate } from './position';
import { runMovesOf } from './run-moves';

/** The places from which the rest of a line is one carry that a new card cuts short, with blocks still parked. */
function cutCarriesIn(played: readonly PlayedMove[]): number[] {
  const last = played.at(-1);
  if (last?.move.kind !== 'shift' || !(last.fresh || last.shown.length + last.sets.length > 0)) return [];
  const { from, to } = last.move;
  const [head] = liftedBy(last.before, last.move);
  const lifted = played.map(({ before, move }) => liftedBy(before, move));
  return [...played.keys()].filter((at) => {
    const { before } = played[at];
    const place = locate(before, head);
    if (place?.column !== from) return false;
    const whole = shift(from, to, place.count);
    const run = liftedBy(before, whole);
    return lifted.slice(at).every((ids) => run.includes(ids[0])) && carry(before, whole) !== undefined;
  });
}

/**
 * The fewest run moves that a line can be read as, or Infinity if that is over `most`. A deal and a `collect` are none.
 * A carry is one even where its head uncovers a card, and so ends the line before the rest of the run has followed.
 */
export function runMoveCount({ start, moves }: MovesFrom, most = Infinity): number {
  const played = playEach(start, moves);
  const others = moves.filter(({ kind }) => kind !== 'shift').length;
  const cuts = cutCarriesIn(played);
  // The groups that lead to each place in the line. A map is gone through in the order in which it was filled.
  const groups = new Map([[0, 0]]);
  for (const [from, count] of groups) {
    if (groups.has(moves.length) || count - others >= most) break;
    if (cuts.includes(from)) groups.set(moves.length, count + 1);
    for (let to = moves.length; to > from; to--) {
      to = from + runMovesOf(played[from].before, moves.slice(from, to))[0].moves.length;
      if (!groups.has(to)) groups.set(to, count + 1);
    }
  }
  return (groups.get(moves.length) ?? Infinity) - others;
}
