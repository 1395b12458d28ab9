// The help that a question gives: its solution in steps, and the one ladder of hints, from the vaguest to the move
// itself. Each hint is about the table as it stands, so none names a move that has been made.
import { capitalised, counted } from '../base/english';
import type { GameNode } from '../game/tree';
import type { Move } from '../rules/move';
import { movesIn, playEach } from '../rules/play';
import { liftedBy } from '../rules/position';
import { moveLabel } from '../wording/speech';
import { stepsOf } from '../wording/steps';
import type { Question } from './question';
import { type LineStep, SteppedLine } from './steps';
import { turningPoint, wayOn } from './way-on';

export interface Hint {
  readonly about: 'idea' | 'table' | 'step' | 'move';
  readonly text: string;
  readonly lit?: readonly number[];
  /** The moves that are left of the step in hand. */
  readonly restOfStep?: readonly Move[];
}

export function solutionSteps({ from, solution, writtenSteps = [] }: Question): LineStep[] {
  const written = movesIn(writtenSteps).length;
  const reached = playEach(from.position, solution).at(written)?.before;
  return [...writtenSteps, ...(reached ? stepsOf(reached, solution.slice(written)) : [])];
}

/** The vaguest hint at a move. */
export function whereToLook(move: Move): { text: string; columns: number[] } {
  if (move.kind === 'deal') return { text: 'No run is worth moving just now.', columns: [] };
  const column = move.kind === 'shift' ? move.from : move.column;
  return { text: `Look at column ${column + 1}.`, columns: [column] };
}

/** With no way on, the way back. */
function retreatFrom(question: Question, node: GameNode): string {
  const { ply = 0 } = turningPoint(question, node) ?? {};
  if (ply <= question.from.ply + 1) return 'Start again from the opening position.';
  const count = node.ply - ply + 1;
  return `You were on the way. Take back your last ${count === 1 ? 'move' : counted(count, 'move')}.`;
}

/** A step of a line keeps its words only until its first move is made. What is left of it is worded afresh. */
export function stepInHand(line: SteppedLine, node: GameNode): LineStep | undefined {
  const place = line.placeOf(node);
  if (!place?.restOfStep.length) return undefined;
  const step = line.steps[place.step];
  return place.restOfStep.length === step.moves.length ? step : stepsOf(node.position, place.restOfStep)[0];
}

function hintsAtMoves(question: Question, node: GameNode): Hint[] {
  const way = wayOn(question, node);
  if (typeof way === 'string' || way.length === 0) return [{ about: 'table', text: retreatFrom(question, node) }];
  const [move] = way;
  const lit = liftedBy(node.position, move);
  const solution = new SteppedLine(question.from, solutionSteps(question));
  const isOnSolution = solution.placeOf(node)?.rest.length === way.length;
  const {
    moves: restOfStep,
    text,
    cards,
  } = (isOnSolution && stepInHand(solution, node)) || stepsOf(node.position, way)[0];
  const step =
    restOfStep.length > 1 ? { text: text.replace(/[^.!?]$/, '$&.'), lit: cards } : { ...whereToLook(move), lit };
  return [
    { about: 'step', restOfStep, ...step },
    { about: 'move', restOfStep, text: `${capitalised(moveLabel(node.position, move))}.`, lit },
  ];
}

/** The idea and the author's tips, then the step in hand, or for a lone move where to look, and then the move. */
export function hintsAt(question: Question, node: GameNode): Hint[] {
  const { from, idea, tips = [] } = question;
  return [
    ...(idea ? [{ about: 'idea', text: idea } as const] : []),
    ...(node.ply === from.ply ? tips : []).map((text): Hint => ({ about: 'table', text })),
    ...hintsAtMoves(question, node),
  ];
}
