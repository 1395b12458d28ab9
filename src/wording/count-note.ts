import { signed } from '../base/english';
import { sum } from '../base/numbers';
import { changesBetween } from '../method/count';
import { methodFor } from '../method/method';
import { TERMS } from '../method/terms';
import type { Position } from '../rules/position';

/** What some moves did to the count, or to the deal's count: `Count +7 (rank showing +4, suit join +3).` */
export function countNote(before: Position, after: Position, forDeal: boolean): string {
  const changes = changesBetween(before, after, methodFor(before.rules)[forDeal ? 'dealCount' : 'count']);
  const name = forDeal ? 'Deal’s count' : 'Count';
  if (changes.length === 0) return `${name}: no change.`;
  const parts = changes.map(({ term, count, points }) => {
    const what = TERMS[term].name.replace(/^Each /, '').toLowerCase();
    const times = Math.abs(count);
    return times === 1 ? `${what} ${signed(points)}` : `${what} ${signed(points / times)} × ${times}`;
  });
  return `${name} ${signed(sum(changes.map(({ points }) => points)))} (${parts.join(', ')}).`;
}
