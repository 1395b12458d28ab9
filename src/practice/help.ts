// The help that a question gives: its solution in steps, and the one ladder of hints, from the vaguest to the move
// itself. Each hint is about the table as it stands, so none names a move that has been made.
import { capitalised, counted } from '../base/english';
import type { GameNode } from '../game/tree';
import type { Move } from '../rules/move';
import { movesIn, playEach } from '../rules/play';
import { liftedBy, type Position } from '../rules/position';
import { runMovesOf } from '../rules/run-moves';
import { moveLabel, pieceLabel } from '../wording/speech';
import { stepsOf } from '../wording/steps';
import type { Question } from './question';
import { type LineStep, SteppedLine } from './steps';
import { turningPoint, wayOn } from './way-on';

export interface Hint {
  readonly about: 'idea' | 'table' | 'column' | 'card' | 'step' | 'move';
  readonly text: string;
  readonly lit?: readonly number[];
  readonly columns?: readonly number[];
  /** The moves that are left of the step in hand. */
  readonly restOfStep?: readonly Move[];
}

export function solutionSteps({ from, solution, writtenSteps = [] }: Question): LineStep[] {
  const written = movesIn(writtenSteps).length;
  const reached = playEach(from.position, solution).at(written)?.before;
  return [...writtenSteps, ...(reached ? stepsOf(reached, solution.slice(written)) : [])];
}

/** Where a step begins. A carry may start by parking a card, but it is the run that the player has to see. */
function whereToLook(position: Position, moves: readonly Move[]): Hint[] {
  const [move] = moves;
  if (move.kind === 'deal') return [{ about: 'column', text: 'No run is worth moving just now.' }];
  const transfer = runMovesOf(position, moves).at(0)?.transfers.at(0);
  const column = transfer?.from ?? (move.kind === 'shift' ? move.from : move.column);
  const inColumn: Hint = { about: 'column', text: `Look at column ${column + 1}.`, columns: [column] };
  if (!transfer) return [inColumn];
  const [head] = transfer.cards;
  return [
    inColumn,
    { about: 'card', text: `Find a place for ${pieceLabel(head)} in column ${column + 1}.`, lit: [head.id] },
  ];
}

/** The ladder for one step: which column, which card, the whole step if it has several moves, and its next move. */
export function ladderFor(position: Position, { moves, text, cards }: LineStep): Hint[] {
  const whole: Hint = { about: 'step', text: text.replace(/[^.!?]$/, '$&.'), lit: cards };
  const [move] = moves;
  const next: Hint = {
    about: 'move',
    text: `${capitalised(moveLabel(position, move))}.`,
    lit: liftedBy(position, move),
  };
  const hints = [...whereToLook(position, moves), ...(moves.length > 1 ? [whole] : []), next];
  return hints.map((hint) => ({ ...hint, restOfStep: moves }));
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
  const solution = new SteppedLine(question.from, solutionSteps(question));
  const isOnSolution = solution.placeOf(node)?.rest.length === way.length;
  return ladderFor(node.position, (isOnSolution && stepInHand(solution, node)) || stepsOf(node.position, way)[0]);
}

/** The idea and the author's tips, and then the ladder for the step in hand. */
export function hintsAt(question: Question, node: GameNode): Hint[] {
  const { from, idea, tips = [] } = question;
  return [
    ...(idea ? [{ about: 'idea', text: idea } as const] : []),
    ...(node.ply === from.ply ? tips : []).map((text): Hint => ({ about: 'table', text })),
    ...hintsAtMoves(question, node),
  ];
}
