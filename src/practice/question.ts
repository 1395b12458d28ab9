// The one model of practice. A question is a table and a goal; a try is a line from that table; a ruling says how the
// try stands. Exercises, puzzles, retries and guesses differ only in the questions that they make.
import type { Answer, Asked } from '../api/answer';
import { type GameNode, lineTo } from '../game/tree';
import type { Sight } from '../method/method';
import type { Move } from '../rules/move';
import type { Goal } from './goal';
import { type LineStep, SteppedLine } from './steps';

export interface Question {
  /** A try is kept under this name while the page reloads. */
  readonly id: string;
  /** The table to play from. The moves that led to it tell the engine what the player has seen. */
  readonly from: GameNode;
  /** What to do, as a whole sentence. */
  readonly task: string;
  readonly goal: Goal;
  /** One line that passes. */
  readonly solution: readonly Move[];
  /** The author's own steps for the solution's first moves. The rest is cut and worded by rule. */
  readonly writtenSteps?: readonly LineStep[];
  readonly mostMoves?: number;
  /** The sight at which the analysis judges a try, whatever the player's own setting. */
  readonly sight?: Sight;
  /** For a second go at a mistake: the line that was played then. */
  readonly played?: readonly Move[];
  /** A try is told how it stands after every move, and not only at its end. */
  readonly tellsProgress?: boolean;
  /** The first hint. It names no move, so it holds on any table. */
  readonly idea?: string;
  /** Hints about the opening table. */
  readonly tips?: readonly string[];
  /** The author's words for a try that has got here, and for one that ends here with success. */
  remarkOn?(node: GameNode): string | undefined;
  praiseFor?(node: GameNode): string | undefined;
}

export interface Ruling {
  readonly state: 'open' | 'solved' | 'failed';
  /** For a try that has failed, this holds the reason. */
  readonly message: string;
  /** The analysis of the try, if the ruling took one. */
  readonly answer?: Answer;
}

/** Asks the engine about the moves that lead to `end`, from the one after `fromPly`. */
export type Analyse = (end: GameNode, fromPly: number, asked: Asked) => Answer | Promise<Answer>;

export const OPEN: Ruling = { state: 'open', message: '' };

/** The nodes of the try that ends here. They need not be in the question's own tree. */
export const tryTo = ({ from }: Question, end: GameNode): GameNode[] => lineTo(end).slice(from.ply);

/** The solution as one step with no words, which is enough to tell whether a table lies on it. */
export const solutionOf = ({ from, solution }: Question): SteppedLine =>
  new SteppedLine(from, [{ moves: [...solution], text: '', cards: [] }]);
