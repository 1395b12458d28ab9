// The help that an exercise gives, from the vaguest to the move itself.
import { capitalised, counted } from '../base/english';
import { sum } from '../base/numbers';
import { type GameNode, lineTo } from '../game/tree';
import type { Move } from '../rules/move';
import { liftedBy } from '../rules/position';
import { moveLabel } from '../wording/speech';
import type { Exercise } from './exercise';
import { type SolutionStep, solutionSteps, stepsFrom } from './solution-steps';
import { restOfSolution, wayOn } from './way-on';

export interface ExerciseHint {
  /** The author's words on the whole exercise, the step in hand, or something about the next move alone. */
  readonly about: 'exercise' | 'step' | 'move';
  readonly text: string;
  readonly lit?: readonly number[];
  readonly arrow?: Move;
}

/** With no way on, the way back: to the last table from which the solution can still be played. */
function retreatFrom(exercise: Exercise, node: GameNode): ExerciseHint {
  const safe = lineTo(node).findLast((earlier) => earlier !== node && restOfSolution(exercise, earlier));
  if (!safe) return { about: 'move', text: 'Start again from the opening position.' };
  const count = node.ply - safe.ply;
  const moves = count === 1 ? 'move' : counted(count, 'move');
  return { about: 'move', text: `You were on the way. Take back your last ${moves}.` };
}

/** The step that the next move belongs to: one of the solution's, if the reader is on it. */
function stepInHand(exercise: Exercise, node: GameNode, way: readonly Move[]): SolutionStep {
  if (!restOfSolution(exercise, node)) return stepsFrom(node, way)[0];
  const steps = solutionSteps(exercise);
  const movesFrom = (at: number): number => sum(steps.slice(at).map(({ moves }) => moves.length));
  return steps[steps.findLastIndex((_, at) => movesFrom(at) >= way.length)];
}

/** The author's hints, then the step in hand, or for a lone move where to look, and then the move. */
export function hintsAt(exercise: Exercise, node: GameNode): ExerciseHint[] {
  const written = exercise.hints.map((text): ExerciseHint => ({ about: 'exercise', text }));
  const way = wayOn(exercise, node);
  if (typeof way === 'string' || way.length === 0) return [...written, retreatFrom(exercise, node)];

  const [move] = way;
  const lit = liftedBy(node.position, move);
  const step = stepInHand(exercise, node, way);
  const look = move.kind === 'shift' ? `Look at column ${move.from + 1}.` : 'No card needs to move first.';
  return [
    ...written,
    step.moves.length > 1 ? { about: 'step', text: step.text, lit: step.lit } : { about: 'move', text: look, lit },
    { about: 'move', text: `${capitalised(moveLabel(node.position, move))}.`, lit, arrow: move },
  ];
}
