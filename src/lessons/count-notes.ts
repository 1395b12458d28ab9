// `[%count]` in a board's comment becomes what the moves since the last comment did to the method's count.
import { writeLog } from '../formats/write';
import type { GameNode } from '../game/tree';
import { beforeNewCard } from '../practice/goal';
import type { Position } from '../rules/position';
import { countNote } from '../wording/count-note';
import { type LessonBoard, readBoard } from './board';

const NOTE = /\[%count( deal)?\]/i;

function writeNotes(node: GameNode, since: Position): void {
  node.comments = node.comments.map((comment) =>
    comment.replace(NOTE, (_, deal) => countNote(since, beforeNewCard(node), deal !== undefined)),
  );
  for (const child of node.children) writeNotes(child, node.comments.length > 0 ? node.position : since);
}

/** The notes are written out once, so that a page needs no count to show them. */
export function withCountNotes(board: LessonBoard): LessonBoard {
  if (!NOTE.test(board.log)) return board;
  const { game } = readBoard(board.log);
  writeNotes(game.root, game.root.position);
  return readBoard(writeLog(game));
}
