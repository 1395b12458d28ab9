// A round of questions on one game. Each is tried on a board of its own, so that the game itself is never touched.
import { shallowReactive } from 'vue';
import { sum } from '../../../base/numbers';
import { endOf, type Game, lineAsGame } from '../../../game/tree';
import type { Move } from '../../../rules/move';
import { endsPlan } from '../../../rules/play';
import { lossPoints } from '../../../wording/loss-words';
import { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';
import { messageOf } from '../../ui/notices';
import type { Question } from './questions';
import type { Ruling } from './rulings';

export type PracticeKind = 'guided' | 'mistakes' | 'guess';

/** Judges the line that leads from a question's table to the cursor. */
export type Referee = (question: Question, tried: Cursor) => Promise<Ruling>;

export const FULL_SCORE = 10;

/** A line scores full marks, less one for each point of win chance that it gives up. */
export const scoreFor = (loss: number): number => Math.max(0, FULL_SCORE - lossPoints(loss));

interface Result {
  /** Before the answer was shown. */
  readonly isSolved: boolean;
  readonly isRevealed: boolean;
  /** Of the first line that was played to its end. */
  readonly score?: number;
}

const UNTRIED: Result = { isSolved: false, isRevealed: false };

function boardFor(game: Game, { from }: Question): Cursor {
  const cursor = Cursor.on(lineAsGame(game, from), { draw: drawCards });
  cursor.goTo(endOf(cursor.game.root));
  return cursor;
}

export class Practice {
  index = 0;
  /** Every question has been put, and the summary shows. */
  isOver = false;
  cursor: Cursor;
  /** On the line that is on the board, and never on an earlier one. */
  ruling?: Ruling = undefined;
  fault?: string = undefined;
  results: readonly Result[];
  readonly kind: PracticeKind;
  readonly questions: readonly Question[];
  private readonly game: Game;
  private readonly referee: Referee;
  private judging = new AbortController();

  private constructor(kind: PracticeKind, game: Game, questions: readonly Question[], referee: Referee) {
    this.kind = kind;
    this.game = game;
    this.questions = questions;
    this.referee = referee;
    this.results = questions.map(() => UNTRIED);
    this.cursor = boardFor(game, questions[0]);
  }

  /** There must be at least one question. */
  static of(kind: PracticeKind, game: Game, questions: readonly Question[], referee: Referee): Practice {
    return shallowReactive(new Practice(kind, game, questions, referee)) as Practice;
  }

  get question(): Question {
    return this.questions[this.index];
  }

  get result(): Result {
    return this.results[this.index];
  }

  get hasMoved(): boolean {
    return this.cursor.node.ply > this.question.from.ply;
  }

  /** The line on the board has reached a new card or a set. */
  get hasEnded(): boolean {
    return this.hasMoved && endsPlan(this.cursor.node);
  }

  /** There is no more to gain from this question. A guess is scored only once. */
  get isSettled(): boolean {
    const { isSolved, isRevealed, score } = this.result;
    return isSolved || isRevealed || (this.kind === 'guess' && score !== undefined);
  }

  get solved(): number {
    return this.results.filter(({ isSolved }) => isSolved).length;
  }

  get score(): number {
    return sum(this.results.map(({ score }) => score ?? 0));
  }

  /** Resolves when the move has been judged. */
  async move(move: Move): Promise<void> {
    if (!this.hasEnded && this.cursor.act(move)) await this.judge();
  }

  async takeBack(): Promise<void> {
    if (!this.hasMoved) return;
    this.cursor.goTo(this.cursor.node.parent);
    await this.judge();
  }

  retry(): void {
    this.dropRuling();
    this.cursor = boardFor(this.game, this.question);
  }

  /** Once the answer is shown, the question can still be tried, but earns nothing more. */
  reveal(): void {
    this.record({ isRevealed: true, score: this.result.score ?? 0 });
  }

  goTo(index: number): void {
    this.isOver = index >= this.questions.length;
    this.index = Math.min(index, this.questions.length - 1);
    this.retry();
  }

  private record(change: Partial<Result>): void {
    this.results = this.results.with(this.index, { ...this.result, ...change });
  }

  private dropRuling(): void {
    this.judging.abort();
    this.ruling = undefined;
    this.fault = undefined;
  }

  /** A try that has gone wrong for good may never reach a new card, so every move is judged. */
  private async judge(): Promise<void> {
    this.dropRuling();
    if (!this.hasMoved) return;
    this.judging = new AbortController();
    const { signal } = this.judging;
    try {
      const ruling = await this.referee(this.question, this.cursor);
      if (signal.aborted) return;
      this.ruling = ruling;
      if (!this.hasEnded || this.isSettled) return;
      this.record({ isSolved: ruling.outcome === 'solved', score: this.result.score ?? scoreFor(ruling.loss) });
    } catch (error) {
      if (!signal.aborted) this.fault = messageOf(error);
    }
  }
}
