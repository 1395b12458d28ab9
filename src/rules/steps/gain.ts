import { joinsBeyond } from '../effect';
import { emptyColumns, isWon } from '../position';
import { suitJoinsOf } from '../run';
import type { PlayedRunMove } from '../run-moves';
import type { Gain } from './step';

export const isDeal = ({ moves }: PlayedRunMove): boolean => moves[0].kind === 'deal';

/** How many more gaps there are after these run moves than before them. */
export const gapsWon = (runMoves: readonly PlayedRunMove[]): number =>
  emptyColumns(runMoves[runMoves.length - 1].after).length - emptyColumns(runMoves[0].before).length;

/** The weightiest thing that these run moves gain together, if any. Only the last may show a card or collect a set. */
export function gainOf(runMoves: readonly PlayedRunMove[]): Gain | undefined {
  const { before } = runMoves[0];
  const last = runMoves[runMoves.length - 1];
  if (isDeal(last)) return { kind: 'deal' };
  if (last.sets.length > 0) return { kind: 'collect', suits: last.sets, wins: isWon(last.after) };
  if (last.turns.length > 0) return { kind: 'turn', columns: last.turns };
  if (gapsWon(runMoves) > 0) {
    const already = emptyColumns(before);
    return { kind: 'empty', columns: emptyColumns(last.after).filter((column) => !already.includes(column)) };
  }
  const [old, now] = [suitJoinsOf(before), suitJoinsOf(last.after)];
  return now.length > old.length ? { kind: 'join', joins: joinsBeyond(now, old) } : undefined;
}
