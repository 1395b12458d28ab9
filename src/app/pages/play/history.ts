// Undo and Redo, a whole drag at a time. Both are read from the log, so they outlast a reload.
import { type GameNode, isUndo, lastStanding, lineTo, movesOf } from '../../../game/tree';
import { type Move, sameMove } from '../../../rules/move';

/** How many undos take back the last drag. */
export function undosAt(node: GameNode, drags: readonly number[]): number {
  const last = lastStanding(node);
  if (!last?.parent) return 0;
  return 1 + (drags.includes(last.ply) ? undosAt(last.parent, drags) : 0);
}

/** The moves that Redo would make. */
export function redoAt(node: GameNode, drags: readonly number[]): Move[] {
  let undone: GameNode[] = [];
  for (const step of lineTo(node)) {
    const takenBack = isUndo(step) && step.parent ? lastStanding(step.parent) : undefined;
    const next = undone.at(-1)?.action;
    if (takenBack) undone.push(takenBack);
    else if (next && step.action && sameMove(next, step.action)) undone.pop();
    else undone = [];
  }
  const waiting = undone.toReversed();
  const nextDrag = waiting.findIndex(({ ply }, at) => at > 0 && !drags.includes(ply));
  return movesOf(nextDrag < 0 ? waiting : waiting.slice(0, nextDrag));
}
