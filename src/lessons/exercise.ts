// An exercise in a lesson and a puzzle are the same thing: a board with a goal, whose main line is one solution.
import { SpinneretError } from '../base/error';
import { type GameNode, lineAfter } from '../game/tree';
import type { Goal } from '../practice/goal';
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

/** Every node of every variation that branches from the line after this node. */
const variationsAfter = (node: GameNode): GameNode[] =>
  [node, ...lineAfter(node)]
    .flatMap(({ children }) => children.slice(1))
    .flatMap((first) => [first, ...lineAfter(first), ...variationsAfter(first)]);

/** The places in its variations at which the author answers a wrong try. */
export const wrongTriesOf = ({ game }: LessonBoard): GameNode[] =>
  variationsAfter(game.root).filter(({ comments }) => comments.length > 0);
