// A line in steps, and how far along it a table is.
import { readLine } from '../formats/read-line';
import { type GameNode, withRevealed } from '../game/tree';
import { tablesOf } from '../rules/line';
import { type Move, sameMove } from '../rules/move';
import { type Position, tableKey } from '../rules/position';
import type { Step } from '../rules/steps/step';

/** A step with typed moves. One that only points something out has none. */
export type LineStep = Pick<Step<Move>, 'moves' | 'text' | 'cards'>;

export const movesIn = <M>(steps: readonly { readonly moves: readonly M[] }[]): M[] =>
  steps.flatMap(({ moves }) => moves);

/** The steps of a worker's reply, whose moves are text. */
export function readSteps(start: Position, steps: readonly Step[]): LineStep[] {
  const left = readLine(start, movesIn(steps));
  return steps.map((step) => ({ ...step, moves: left.splice(0, step.moves.length) }));
}

export interface Place {
  /** How many of the line's moves are made. */
  readonly made: number;
  /** The step that is under way or comes next, from 0. At the end it is the number of steps. */
  readonly step: number;
  readonly restOfStep: readonly Move[];
  readonly rest: readonly Move[];
}

export class SteppedLine {
  readonly from: GameNode;
  readonly steps: readonly LineStep[];
  readonly moves: readonly Move[];
  /** The table before each move, and then the one after the last, before any unseen card shows there. */
  readonly tables: readonly Position[];
  /** How many moves come before each step, and then how many there are in all. */
  readonly bounds = [0];
  private readonly keys: readonly string[];

  constructor(from: GameNode, steps: readonly LineStep[]) {
    this.from = from;
    this.steps = steps;
    this.moves = movesIn(steps);
    this.tables = tablesOf({ start: withRevealed(from), moves: this.moves });
    this.keys = this.tables.slice(0, -1).map(tableKey);
    for (const [index, { moves }] of steps.entries()) this.bounds.push(this.bounds[index] + moves.length);
  }

  /** Undefined off the line. It goes by the table, so an undo or another order of moves leads back onto the line. */
  placeOf(node: GameNode): Place | undefined {
    const made = this.endsAt(node) ? this.moves.length : this.indexOf(node);
    if (made < 0) return undefined;
    const step = this.bounds.findLastIndex((bound) => bound <= made);
    return { made, step, restOfStep: this.moves.slice(made, this.bounds[step + 1]), rest: this.moves.slice(made) };
  }

  private indexOf({ position, ply }: GameNode): number {
    const key = tableKey(position);
    // A line may pass one table twice.
    return this.keys[ply - this.from.ply] === key ? ply - this.from.ply : this.keys.lastIndexOf(key);
  }

  /** The last table cannot be known in advance, since the last move may show a card. */
  private endsAt({ parent, action }: GameNode): boolean {
    const last = this.moves.length - 1;
    return last >= 0 && !!parent && !!action && sameMove(action, this.moves[last]) && this.indexOf(parent) === last;
  }
}
