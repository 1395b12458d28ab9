import { readLog } from '../../formats/read';
import { cutAfter } from '../../game/stretch';
import { type GameNode, lineAfter, movesOf } from '../../game/tree';
import { standingIn } from '../../game/undos';
import { stepsFound, type Tally } from '../../method/steps-found';

/** A card that was seen before an undo ends a decision too, so that no line runs on past it. */
const endsDecision = ({ shown, sets }: GameNode): boolean => shown.length + sets.length > 0;

export const trainingTasks = {
  /** Of the moves that no undo took back. The last decision is not finished, and does not count. */
  stepsFound(log: string): Tally[] {
    const { root } = readLog(log);
    const decisions = cutAfter({ start: root, nodes: standingIn(lineAfter(root)) }, endsDecision).slice(0, -1);
    return stepsFound(decisions.map(({ start, nodes }) => ({ start: start.position, moves: movesOf(nodes) })));
  },
};
