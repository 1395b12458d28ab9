// An exercise must tell the truth: its solution passes, and no try that it calls wrong does.
import { counted, quoted } from '../base/english';
import { endOf, type GameNode, isUndo, lineAfter, lineTo } from '../game/tree';
import { endsTry } from '../practice/goal';
import { lackAfter, lackOf } from '../practice/lack';
import type { LessonBoard } from './board';
import { wrongTriesOf } from './exercise';

export const passingTryText = ({ comments }: GameNode): string =>
  `The wrong try ${quoted(comments.join(' '))} meets the goal. Ask for more in Goal, or take that variation out`;

/** Whether a try gets as far as this node, and has all that the rules can check. A `best` goal needs the engine too. */
export function meetsConditions({ goal, mostMoves = Infinity }: LessonBoard, node: GameNode): boolean {
  if (!goal || node.ply > mostMoves || lackAfter(goal, node)) return false;
  return lineTo(node).every((each) => each === node || !endsTry(goal, each));
}

/** Why an exercise's own solution does not pass, if it does not. A board with no goal has no such fault. */
function solutionFault({ goal, game, mostMoves }: LessonBoard): string | undefined {
  if (!goal) return undefined;
  const line = lineAfter(game.root);
  const last = line.findIndex((node) => endsTry(goal, node));
  if (line.some(isUndo)) return 'A solution cannot hold an undo';
  if (mostMoves !== undefined && line.length > mostMoves)
    return `The solution takes ${line.length} moves, but Moves allows ${counted(mostMoves, 'move')}`;
  if (goal.best && last !== line.length - 1) return 'The solution to a "best" goal must end with its first new card';
  if (last >= 0 && last < line.length - 1)
    return `The solution shows a new card at move ${last + 1}, where a try at this goal ends`;
  if (!goal.best && !lackOf(goal, game.root.position)) return 'The goal is met before any move';
  const lack = lackAfter(goal, endOf(game.root));
  return lack && `The solution does not reach the goal: ${lack}`;
}

export function exerciseFault(board: LessonBoard): string | undefined {
  const passing = board.goal?.best ? undefined : wrongTriesOf(board).find((node) => meetsConditions(board, node));
  return solutionFault(board) ?? (passing && passingTryText(passing));
}
