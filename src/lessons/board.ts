import { refuse } from '../base/error';
import { readGames } from '../formats/read-games';
import { endOf } from '../game/tree';
import { type Goal, readGoal } from '../practice/goal';
import { readTag, readTaggedBoard, type TaggedBoard } from './board-tags';

export interface LessonBoard extends TaggedBoard {
  readonly goal?: Goal;
  readonly warnings: readonly string[];
}

export function readBoard(log: string): LessonBoard {
  const board = readTaggedBoard(log);
  const { root } = board.game;
  const goal = readTag(board, 'Goal', (value) => {
    const read = readGoal(value, root.position, endOf(root));
    return root.children.length > 0
      ? read
      : refuse('bad-board', 'An exercise needs its solution as the main line of moves');
  });
  const [{ warnings }] = readGames(log);
  return { ...board, goal, warnings };
}
