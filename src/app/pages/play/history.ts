import { type GameNode, lastStanding, lineTo } from '../../../game/tree';
import { type Action, sameMove } from '../../../rules/move';

/** The move that Redo would make. It is read from the log, so it outlasts a reload. */
export function redoAt(node: GameNode): Action | undefined {
  const undone: Action[] = [];
  for (const { action, parent } of lineTo(node)) {
    const taken = action?.kind === 'undo' && parent ? lastStanding(parent)?.action : undefined;
    if (taken) undone.push(taken);
    else if (action && undone.length > 0 && sameMove(undone[undone.length - 1], action)) undone.pop();
    else undone.length = 0;
  }
  return undone.at(-1);
}
