// What a table still lacks of a goal. It needs the method's count, so a page loads it only when there is a try to judge.
import type { GameNode } from '../game/tree';
import { countOf } from '../method/count';
import { methodFor } from '../method/method';
import type { Position } from '../rules/position';
import { type Goal, tableToJudge } from './goal';

const isTurning = ({ columns }: Position): boolean =>
  columns.some(({ down, up }) => down.length > 0 && up.length === 0);
const changeText = (points: number): string =>
  points === 0 ? 'level' : `${points > 0 ? 'up' : 'down'} ${Math.abs(points)}`;

function countLack({ count, deals }: Goal, now: Position): string | undefined {
  if (!count) return undefined;
  if (isTurning(now) && !isTurning(count.solved)) return 'a safe step shows no card';
  const weights = methodFor(now.rules)[deals ? 'dealCount' : 'count'];
  const [start, have, needed] = [count.start, now, count.solved].map((table) => countOf(table, weights));
  if (have >= needed) return undefined;
  const name = deals ? 'the deal’s count' : 'the count';
  return `${name} is ${changeText(have - start)}, and the goal is ${changeText(needed - start)}`;
}

/** The first thing that this table still lacks, if any. */
export const lackOf = (goal: Goal, now: Position): string | undefined =>
  goal.conditions.map(({ lacks }) => lacks(now)).find(Boolean) ?? countLack(goal, now);

/** What the goal lacks after a move. */
export const lackAfter = (goal: Goal, node: GameNode): string | undefined => lackOf(goal, tableToJudge(goal, node));
