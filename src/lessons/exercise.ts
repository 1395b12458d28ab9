// An exercise in a lesson and a puzzle are the same thing: a board with a goal, whose main line is one solution.
import { capitalised, counted } from '../base/english';
import { SpinneretError } from '../base/error';
import { endOf, type GameNode, isUndo, lineAfter } from '../game/tree';
import type { Move } from '../rules/move';
import { preview } from '../rules/play';
import { isWon, type Position } from '../rules/position';
import { type LessonBoard, readBoard } from './board';
import { type Goal, lackOf, taskOf } from './goal';

export interface Exercise extends LessonBoard {
  readonly goal: Goal;
}

export const isExercise = (board: LessonBoard): board is Exercise => board.goal !== undefined;

export function readExercise(log: string): Exercise {
  const board = readBoard(log);
  if (isExercise(board)) return board;
  throw new SpinneretError('bad-board', 'An exercise needs a goal, as in [Goal "turn"]');
}

/** What the reader is asked to do, as a sentence. */
export function instructionFor({ task, goal, mostMoves }: Exercise): string {
  const order = task?.trim().replace(/\.$/, '') || capitalised(taskOf(goal));
  const limit = mostMoves ? `, in at most ${counted(mostMoves, 'move')}` : '';
  return order.endsWith('?') ? order : `${order}${limit}.`;
}

/** The table that a goal is read from. Under `sure`, that is the table just before a new card shows. */
export function tableJudged({ sure }: Goal, { parent, action, fresh, position }: GameNode): Position {
  return sure && fresh && parent ? preview(parent.position, action as Move).position : position;
}

/** Under `best` and `sure`, a try goes no further than its first new card. */
export const endsTry = ({ best, sure }: Goal, node: GameNode): boolean =>
  (best || sure) && (node.fresh || isWon(node.position));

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
  const lack = lackOf(goal, tableJudged(goal, endOf(game.root)));
  return lack && `The solution does not reach the goal: ${lack}`;
}
