// Walks through a line that is not the game's own, a step at a time. It changes nothing in the game's tree.
import { shallowReactive } from 'vue';
import type { Step } from '../../../analysis/types';
import type { GameNode } from '../../../game/tree';
import { type Move, sameMove } from '../../../rules/move';
import type { Position } from '../../../rules/position';
import { movesIn, type PlayedOut, playOut } from './engine-lines';

export interface SideLine {
  readonly title: string;
  /** Where in the game it branches off. */
  readonly from: GameNode;
  /** The table that it starts on, if the line knows more cards than the player did there. */
  readonly start?: Position;
  readonly steps: readonly Step[];
  /** Why it is worth seeing, which stays in view. */
  readonly reason?: string;
  readonly winChance?: number | null;
}

/** The moves of one step follow each other this fast. */
const MOVE_MS = 420;

export class LineWalk {
  /** How many of its moves are made. */
  made = 0;
  readonly sideLine: SideLine;
  private readonly line: PlayedOut;
  /** How many moves come before each step, and then how many there are in all. */
  private readonly bounds = [0];
  /** Where the moves that are playing will stop. */
  private target = 0;
  private timer?: ReturnType<typeof setTimeout>;

  private constructor(sideLine: SideLine) {
    this.sideLine = sideLine;
    this.line = playOut(sideLine.start ?? sideLine.from.position, movesIn(sideLine.steps));
    for (const { moves } of sideLine.steps) this.bounds.push(this.bounds[this.bounds.length - 1] + moves.length);
  }

  static along(sideLine: SideLine): LineWalk {
    return shallowReactive(new LineWalk(sideLine)) as LineWalk;
  }

  get table(): Position {
    return this.line.tables[this.made];
  }

  get nextMove(): Move | undefined {
    return this.line.moves.at(this.made);
  }

  /** The step that is under way or comes next, from 0. At the end it is the number of steps. */
  get current(): number {
    return this.bounds.findLastIndex((bound) => bound <= this.made);
  }

  get isOver(): boolean {
    return this.nextMove === undefined;
  }

  /** Plays the next step move by move. Asked again meanwhile, it finishes that step at once. */
  forward(): void {
    if (this.made < this.target) return this.jumpTo(this.target);
    if (this.isOver) return;
    this.target = this.bounds[this.current + 1];
    this.playOn();
  }

  back(): void {
    this.jumpTo(this.bounds.findLast((bound) => bound < this.made) ?? 0);
  }

  /** Shows the table before a step. */
  goToStep(index: number): void {
    this.jumpTo(this.bounds[index]);
  }

  /** Takes a move made by hand, if it is the line's next. */
  follow(move: Move): boolean {
    const isNext = this.nextMove !== undefined && sameMove(move, this.nextMove);
    if (isNext) this.jumpTo(this.made + 1);
    return isNext;
  }

  private jumpTo(made: number): void {
    clearTimeout(this.timer);
    this.made = made;
    this.target = made;
  }

  private playOn(): void {
    this.made++;
    if (this.made < this.target) this.timer = setTimeout(() => this.playOn(), MOVE_MS);
  }
}
