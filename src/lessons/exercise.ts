// An exercise in a lesson and a puzzle are the same thing: a board with a goal, whose main line is one solution.
import { counted } from '../base/english';
import { SpinneretError } from '../base/error';
import { endOf, isUndo, lineAfter } from '../game/tree';
import { endsTry, type Goal, lackAfter, lackOf } from '../practice/goal';
import { type LessonBoard, readBoard } from './board';

export interface Exercise extends LessonBoard {
  readonly goal: Goal;
}

export const isExercise = (board: LessonBoard): board is Exercise => board.goal !== undefined;

export function readExercise(log: string): Exercise {
  const board = readBoard(log);
  if (isExercise(board)) return board;
  throw new SpinneretError('bad-board', 'An exercise needs a goal, as in [Goal "turn"]');
}

/** Why an exercise's own solution does not pass, if it does not. A board with no goal has no such fault. */
export function exerciseFault({ goal, game, mostMoves }: LessonBoard): string | undefined {
  if (!goal) return undefined;
  const line = lineAfter(game.root);
  const last = line.findIndex((node) => endsTry(goal, node));
  if (line.some(isUndo)) return 'A solution cannot hold an undo';
  if (mostMoves !== undefined && line.length > mostMoves)
    return `The solution takes ${line.length} moves, but Moves allows ${counted(mostMoves, 'move')}`;
  if (goal.best && last !== line.length - 1) return 'The solution to a "best" goal must end with its first new card';
  if (last >= 0 && last < line.length - 1)
    return `The solution shows a new card at move ${last + 1}, where a try at a "sure" goal ends`;
  if (!goal.best && !lackOf(goal, game.root.position)) return 'The goal is met before any move';
  const lack = lackAfter(goal, endOf(game.root));
  return lack && `The solution does not reach the goal: ${lack}`;
}
