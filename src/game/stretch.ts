// The one definition of a stretch: the moves from one newly shown card to the next. A plan covers a stretch, unless a
// set leaves first, and is dropped when the player takes a move back.
import type { Move } from '../rules/move';
import { endsPlan } from '../rules/play';
import { knownTableOf, type View } from '../rules/view';
import { type GameNode, isUndo } from './tree';

/** Actions that follow on from `start`. */
export interface Stretch {
  readonly start: GameNode;
  readonly nodes: readonly GameNode[];
}

export const endsStretch = (node: GameNode): boolean => node.fresh;

/** Cuts after each node that `ends`. The last part may have no moves. */
export function cutAfter({ start, nodes }: Stretch, ends: (node: GameNode) => boolean): Stretch[] {
  const parts = [{ start, nodes: [] as GameNode[] }];
  for (const node of nodes) {
    parts[parts.length - 1].nodes.push(node);
    if (ends(node)) parts.push({ start: node, nodes: [] });
  }
  return parts;
}

/** The stretches of a line that follows on from `start`. */
export const stretchesOf = (start: GameNode, nodes: readonly GameNode[]): Stretch[] =>
  cutAfter({ start, nodes }, endsStretch);

/** The moves of this node's stretch that lead to it, back to the last undo, oldest first. */
export function stretchTo(node: GameNode): GameNode[] {
  const nodes: GameNode[] = [];
  for (let at = node; at.parent && !endsStretch(at) && !isUndo(at); at = at.parent) nodes.push(at);
  return nodes.reverse();
}

/** Of a stretch longer than this, a view keeps only the later part, which bounds the work that shuffling can cause. */
const LONG_STRETCH = 200;

/** What the player knows at this node: the table where the plan in hand began, and the moves since. */
export function viewAt(node: GameNode): View {
  const moves: Move[] = [];
  let start = node;
  while (start.parent && !endsPlan(start) && !isUndo(start)) {
    if (moves.length >= LONG_STRETCH && start.ply % LONG_STRETCH === 0) break;
    moves.push(start.action as Move);
    start = start.parent;
  }
  return { start: knownTableOf(start.position), moves: moves.reverse() };
}
