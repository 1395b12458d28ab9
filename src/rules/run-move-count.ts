import { carry } from './carry';
import type { MovesFrom } from './line';
import { shift } from './move';
import { type PlayedMove, playEach } from './play';
import { liftedBy, locate } from './position';
import { runMovesAt } from './run-moves';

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

/** From a place in a line: each later place that is at most `most` run moves away, with the fewest that lead there. */
type RunMoveCounts = (from: number, most: number) => Map<number, number>;

/**
 * A deal and a `collect` are no run moves. A carry is one even where its head uncovers a card, and so ends the line
 * before the rest of the run has followed.
 */
export function runMoveCountsIn(played: readonly PlayedMove[]): RunMoveCounts {
  const cuts = cutCarriesIn(played);
  const ends: number[][] = [];
  const endsAt = (at: number): number[] => {
    ends[at] ??= [
      ...runMovesAt(played, at).map(({ length }) => at + length),
      ...(cuts.includes(at) ? [played.length] : []),
    ];
    return ends[at];
  };
  return (from, most) => {
    const counts = new Map([[from, 0]]);
    for (let at = from; at < played.length; at++) {
      const count = (counts.get(at) ?? Infinity) + Number(played[at].move.kind === 'shift');
      if (count > most || count === Infinity) continue;
      for (const end of endsAt(at)) counts.set(end, Math.min(count, counts.get(end) ?? count));
    }
    return counts;
  };
}

/** The fewest run moves that a line can be read as, or Infinity if that is over `most`. */
export const runMoveCount = ({ start, moves }: MovesFrom, most = Infinity): number =>
  runMoveCountsIn(playEach(start, moves))(0, most).get(moves.length) ?? Infinity;
