// A line in steps, and how far along it a table is.
import { readLine } from '../formats/read-line';
import { type GameNode, lineAfter, withRevealed } from '../game/tree';
import { type Action, type Move, sameMove } from '../rules/move';
import { movesIn, tablesOf } from '../rules/play';
import { type Position, tableKey } from '../rules/position';
import type { Step } from '../rules/steps/step';

/** A step with typed moves. One that only points something out has none. */
export type LineStep<A extends Action = Move> = Pick<Step<A>, 'moves' | 'text' | 'cards'>;

const isMove = (action: Action): action is Move => action.kind !== 'undo';

/** The steps of a worker's reply, whose moves are text. */
export function readSteps(start: Position, steps: readonly Step[]): LineStep[] {
  const left = readLine(start, movesIn(steps));
  return steps.map((step) => ({ ...step, moves: left.splice(0, step.moves.length) }));
}

function tablesAlong(from: GameNode, actions: readonly Action[]): Position[] {
  // Only the main line of a lesson's board can hold an undo, and its tables are in the tree.
  if (!actions.every(isMove)) return [from, ...lineAfter(from).slice(0, actions.length)].map((node) => node.position);
  return tablesOf({ start: withRevealed(from), moves: actions });
}

export interface Place<A extends Action = Move> {
  /** How many of the line's moves are made. */
  readonly made: number;
  /** The step that is under way or comes next, from 0. At the end it is the number of steps. */
  readonly step: number;
  readonly restOfStep: readonly A[];
  readonly rest: readonly A[];
}

export class SteppedLine<A extends Action = Move> {
  readonly from: GameNode;
  readonly steps: readonly LineStep<A>[];
  readonly moves: readonly A[];
  /** The table before each move, and then the one after the last, before any unseen card shows there. */
  readonly tables: readonly Position[];
  /** How many moves come before each step, and then how many there are in all. */
  readonly bounds = [0];
  private readonly keys: readonly string[];

  constructor(from: GameNode, steps: readonly LineStep<A>[]) {
    this.from = from;
    this.steps = steps;
    this.moves = movesIn(steps);
    this.tables = tablesAlong(from, this.moves);
    this.keys = this.tables.slice(0, -1).map(tableKey);
    for (const [index, { moves }] of steps.entries()) this.bounds.push(this.bounds[index] + moves.length);
  }

  /** Undefined off the line. It goes by the table, so an undo or another order of moves leads back onto the line. */
  placeOf(node: GameNode): Place<A> | undefined {
    const made = this.endsAt(node) ? this.moves.length : this.indexOf(node);
    if (made < 0) return undefined;
    const step = this.bounds.findLastIndex((bound) => bound <= made);
    return { made, step, restOfStep: this.moves.slice(made, this.bounds[step + 1]), rest: this.moves.slice(made) };
  }

  /** The moves that are left from a table, if the line passes it before its end. */
  restFrom(table: Position): readonly A[] | undefined {
    const made = this.keys.lastIndexOf(tableKey(table));
    return made < 0 ? undefined : this.moves.slice(made);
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
