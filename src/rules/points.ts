// The point count: what each count of a table is worth under each lift rule, as fitted to the engine by
// `npm run research -- points`. A point means the same under all three rules.
import { sum } from '../base/numbers';
import { COUNT_NAMES, type CountName, countsOf } from './counts';
import fitted from './points.json';
import type { Position } from './position';
import type { Lift } from './variant';

/** `gaps` is the worth of the first gap, and `further-gaps` of each one after it. A count that is missing scores nothing. */
export type PointTable = Partial<Record<CountName | 'further-gaps', number>>;

/** `turns` is what a line that turns a card is worth beside one that deals. */
export const POINTS: Record<Lift, PointTable> = fitted.points;

/** A row covers the end of every column, so a table that is about to be dealt on has a count of its own. */
export const POINTS_BEFORE_A_DEAL: Record<Lift, PointTable> = fitted.beforeDeal;

/** What having this many of one thing is worth. */
export function pointsFor(table: PointTable, name: CountName, count: number): number {
  const each = table[name] ?? 0;
  if (name !== 'gaps' || count === 0) return each * count;
  return each + (table['further-gaps'] ?? 0) * (count - 1);
}

/** A table's points. Only the difference between two tables of one game means anything. */
export function pointsOf(position: Position): number {
  const counts = countsOf(position);
  return sum(COUNT_NAMES.map((name) => pointsFor(POINTS[position.rules.lift], name, counts[name])));
}
