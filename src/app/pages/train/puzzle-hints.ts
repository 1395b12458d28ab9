import { capitalised, counted } from '../../../base/english';
import { type GameNode, lineTo } from '../../../game/tree';
import { liftedBy } from '../../../rules/position';
import { moveLabel } from '../../../wording/speech';
import { stepsOf } from '../../../wording/steps';
import { arrowsFor, type Marks } from '../../board/marks';
import type { Puzzle } from './puzzle';

export interface PuzzleHint {
  readonly text: string;
  readonly marks?: Marks;
}

function retreat(puzzle: Puzzle, node: GameNode): PuzzleHint {
  const safe = lineTo(node)
    .slice(-4, -1)
    .findLast((earlier) => puzzle.wayOn(earlier));
  if (!safe) return { text: 'The solution goes another way. Start again.' };
  return { text: `The solution goes another way. Take back ${counted(node.ply - safe.ply, 'move')}.` };
}

/** The idea, then the cards of the next step, then the next move. */
export function puzzleHints(puzzle: Puzzle, node: GameNode): PuzzleHint[] {
  const way = puzzle.wayOn(node);
  if (!way?.length) return [{ text: puzzle.tip }, retreat(puzzle, node)];
  const [step] = stepsOf(node.position, way);
  const [move] = way;
  const look = step.cards.length > 0 ? 'The next step uses the lit cards.' : 'No more cards need to move.';
  const marks = { lit: liftedBy(node.position, move), arrows: arrowsFor(move) };
  return [
    { text: puzzle.tip },
    { text: look, marks: { lit: step.cards } },
    { text: `${capitalised(moveLabel(node.position, move))}.`, marks },
  ];
}
