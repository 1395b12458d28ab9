import { type GameNode, lineTo } from '../../../../game/tree';
import { type Move, sameMove } from '../../../../rules/move';
import type { Cursor } from '../../../game/cursor';

/**
 * A log holds a variation only in place of a move. So a line can be one if it leaves the main line before that ends:
 * any other would add its moves to the game itself.
 */
export function canBeVariation(mainLine: readonly GameNode[], from: GameNode, moves: readonly Move[]): boolean {
  if (mainLine[from.ply] !== from) return true;
  const rest = mainLine.slice(from.ply + 1, from.ply + 1 + moves.length);
  return rest.some(({ action }, index) => action && !sameMove(action, moves[index]));
}

/** Deletes the innermost variation that the cursor is in. Gives a function that puts it back. */
export function removeVariation(cursor: Cursor): () => void {
  const first = lineTo(cursor.node).findLast((node) => node.parent?.children[0] !== node);
  if (!first) return () => undefined;
  cursor.goTo(first.parent);
  return cursor.owner.remove(first);
}
