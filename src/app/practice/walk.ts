// Takes a cursor along a line a step at a time. The player may also make its moves by hand, or leave it.
import { type GameNode, gameFrom, namesFor } from '../../game/tree';
import { type LineStep, type Place, SteppedLine } from '../../practice/steps';
import type { Action, Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { arrowsFor, type Marks } from '../board/marks';
import { Cursor } from '../game/cursor';
import { drawCards } from '../game/unknown-cards';
import { type Shortcuts, stepKeys } from '../ui/keys';

/** The arrow for a move to make, or for a deal the ring round the stock. */
export const marksFor = (move: Action | undefined): Marks =>
  move?.kind === 'deal' ? { arrows: [], deal: 'better' } : { arrows: arrowsFor(move) };

/** It has no state but the cursor's, so Vue follows all that is read from it. */
export class Walk<A extends Action = Move> extends SteppedLine<A> {
  readonly cursor: Cursor;
  private readonly pause?: number;

  /** `pause` is the time between moves, in milliseconds. */
  constructor(cursor: Cursor, steps: readonly LineStep<A>[], from = cursor.node, pause?: number) {
    super(from, steps);
    this.cursor = cursor;
    this.pause = pause;
  }

  /** A walk on a board of its own, which leaves every game as it is. */
  static apart(start: Position, steps: readonly LineStep[], pause?: number): Walk {
    const cursor = Cursor.on(gameFrom(start), { draw: drawCards });
    return new Walk(cursor, steps, cursor.node, pause);
  }

  get place(): Place<A> | undefined {
    return this.placeOf(this.cursor.node);
  }

  /** The step in hand, or -1 off the line. */
  get current(): number {
    return this.place?.step ?? -1;
  }

  /** Undefined at the end of the line, and off it. */
  get next(): A | undefined {
    return this.place?.rest.at(0);
  }

  get marks(): Marks {
    return this.next ? { ...marksFor(this.next), lit: this.steps[this.current].cards } : {};
  }

  /** Shows the table before a step, or after the last. */
  goTo(step: number): void {
    this.cursor.goTo(this.nodeBefore(step));
  }

  /** Plays from the start of one step to the end of another. */
  play(first: number, last = first): void {
    const moves = this.moves.slice(this.bounds[first], this.bounds[last + 1]);
    this.cursor.playMoves(moves, this.nodeBefore(first), this.pause);
  }

  /** Plays on from the table as it stands, to the end of the step or of the line. */
  playOn(part: 'restOfStep' | 'rest'): void {
    this.cursor.playMoves(this.place?.[part] ?? [], this.cursor.node, this.pause);
  }

  /** Plays the step in hand. Asked again meanwhile, it finishes that step at once. */
  forward(): void {
    if (this.cursor.playing && this.next) this.goTo(this.current + 1);
    else this.playOn('restOfStep');
  }

  back(): void {
    const made = this.place?.made ?? 0;
    const step = this.bounds.findLastIndex((bound) => bound < made);
    this.goTo(Math.max(0, step));
  }

  get shortcuts(): Shortcuts {
    const ends = { first: () => this.goTo(0), last: () => this.goTo(this.steps.length) };
    return stepKeys({ ...ends, back: () => this.back(), forward: () => this.forward() });
  }

  /** The node that a legal move leads to. It is added to the cursor's game if need be. */
  after(node: GameNode, move: Action): GameNode {
    return this.cursor.owner.add(node, move, namesFor(node, move) ?? drawCards(node, move as Move)).node;
  }

  private nodeBefore(step: number): GameNode {
    return this.moves.slice(0, this.bounds[step]).reduce((node, move) => this.after(node, move), this.from);
  }
}
