import { countOf } from '../../../method/count';
import { methodFor } from '../../../method/method';
import { legalShifts, refusalOf } from '../../../rules/legal';
import { shift } from '../../../rules/move';
import { preview } from '../../../rules/play';
import type { Position } from '../../../rules/position';
import { type Option, type Path, search } from '../../../rules/search';

const MOST_TABLES = 300;

const shiftsAt = (table: Position): Option[] =>
  legalShifts(table).map((move) => ({ moves: [move], result: preview(table, move) }));

/** Whether it is proved that every move, a deal aside, can be moved back again, and that no line of them raises a count. */
export function onlyCircles(start: Position): boolean {
  const { count, dealCount } = methodFor(start.rules);
  const counts = [count, dealCount].map((weights) => ({ weights, now: countOf(start, weights) }));

  function changesSomething({ result: { position, fresh, shown, sets }, last }: Path): boolean {
    const move = last?.moves[0];
    if (fresh || shown.length + sets.length > 0 || move?.kind !== 'shift') return true;
    if (refusalOf(position, shift(move.to, move.from, move.count))) return true;
    return counts.some(({ weights, now }) => countOf(position, weights) > now);
  }

  const shortfall = (path: Path): number => Number(!changesSomething(path));
  return search(start, shiftsAt, { shortfall }, { tables: MOST_TABLES }) === 'none';
}
