import { type GameNode, isUndo, lastStanding, lineTo } from '../../../game/tree';
import { type Action, sameMove } from '../../../rules/move';

/** The move that Redo would make. It is read from the log, so it outlasts a reload. */
export function redoAt(node: GameNode): Action | undefined {
  let undone: Action[] = [];
  for (const step of lineTo(node)) {
    const takenBack = isUndo(step) && step.parent ? lastStanding(step.parent)?.action : undefined;
    const next = undone.at(-1);
    if (takenBack) undone.push(takenBack);
    else if (next && step.action && sameMove(next, step.action)) undone.pop();
    else undone = [];
  }
  return undone.at(-1);
}
