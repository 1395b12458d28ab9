// `[%count]` in a board's comment becomes what the moves since the last comment did to the method's count.
import { sum } from '../base/numbers';
import { writeLog } from '../formats/write';
import type { GameNode } from '../game/tree';
import { changesBetween } from '../method/count';
import { methodFor } from '../method/method';
import { TERMS } from '../method/terms';
import { beforeNewCard } from '../practice/goal';
import type { Position } from '../rules/position';
import { type LessonBoard, readBoard } from './board';
import { signed } from './method-figures';

const NOTE = /\[%count( deal)?\]/i;

function noteOn(before: Position, after: Position, forDeal: boolean): string {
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

function writeNotes(node: GameNode, since: Position): void {
  node.comments = node.comments.map((comment) =>
    comment.replace(NOTE, (_, deal) => noteOn(since, beforeNewCard(node), deal !== undefined)),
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
