import { type GameNode, isUndo, lastStanding } from './tree';

/** For each move of a line that was taken back, the undo that did it. */
export function takenBackAt(line: readonly GameNode[]): Map<GameNode, GameNode> {
  const undos = new Map<GameNode, GameNode>();
  for (const node of line) {
    const undone = isUndo(node) && node.parent && lastStanding(node.parent);
    if (undone) undos.set(undone, node);
  }
  return undos;
}

/** A line without its undos, and without the moves that they took back. */
export function standingIn(line: readonly GameNode[]): GameNode[] {
  const undos = takenBackAt(line);
  return line.filter((node) => !isUndo(node) && !undos.has(node));
}
