import { emptyColumns, isWon, type Position } from '../position';
import { type Join, joinsOf } from '../run';
import type { PlayedRunMove } from '../run-moves';
import type { Gain } from './step';

const suitJoinsOf = (position: Position): Join[] => joinsOf(position).filter(({ suited }) => suited);

/** Twins are the same card to a player, so joins are told apart by their faces. */
export const sameFaces = (a: Join, b: Join): boolean =>
  a.parent.card === b.parent.card && a.child.card === b.child.card;

/** The joins of `after` that `before` has no match for. A join that only moved to twin cards is not among them. */
export function joinsBeyond(after: readonly Join[], before: readonly Join[]): Join[] {
  const isSame = (a: Join, b: Join): boolean => a.parent.id === b.parent.id && a.child.id === b.child.id;
  const gone = before.filter((old) => !after.some((join) => isSame(join, old)));
  const beyond: Join[] = [];
  for (const join of after.filter((each) => !before.some((old) => isSame(each, old)))) {
    const twin = gone.findIndex((old) => sameFaces(old, join));
    if (twin < 0) beyond.push(join);
    else gone.splice(twin, 1);
  }
  return beyond;
}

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
