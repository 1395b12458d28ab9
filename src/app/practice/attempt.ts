// A player at one question: their tries, the hints and the solution, on a board that is the question's own.
// The code that judges and helps loads on first use, so that a lesson's first board does not wait for it.
import { type Ref, shallowReactive, watch } from 'vue';
import { endOf, type GameNode, lineAsGame, movesOf } from '../../game/tree';
import { endsTry } from '../../practice/goal';
import type { Hint } from '../../practice/help';
import { OPEN, type Question, type Ruling, solutionOf, tryTo } from '../../practice/question';
import { afterHelp, afterRuling, type Try } from '../../practice/try';
import { type Move, sameMove } from '../../rules/move';
import { Cursor } from '../game/cursor';
import { DRAGS, withDrag } from '../game/drags';
import { drawCards } from '../game/unknown-cards';
import { messageOf } from '../ui/notices';
import { analyse, gameBehind } from './analyse';
import { kept, keptTry } from './kept';
import { Walk } from './walk';

const TRY_OVER = { code: 'try-over', message: 'This try is over: undo, or start again', columns: [] };
const SOLUTION_MOVE_MS = 650;

type Help = typeof import('../../practice/help');

export class Attempt {
  /** On the table in view. Undefined while that is being judged. */
  ruling?: Ruling = OPEN;
  hint?: Hint = undefined;
  showsSolution = false;
  readonly question: Question;
  readonly tried: Ref<Try>;
  readonly cursor: Cursor;
  /** Its steps have their words once `help` is loaded. */
  solution: Walk;
  help?: Help = undefined;
  private readonly madeByHand = new Set<GameNode>();
  private readonly solvedAt = new Set<GameNode>();
  /** Where the player's own moves last led. */
  private lastMade?: GameNode;
  private judging?: Promise<unknown>;
  private readonly drags: Ref<number[]>;

  private constructor(question: Question, tried: Ref<Try>) {
    this.question = question;
    this.tried = tried;
    this.drags = kept(`drags ${question.id}`, DRAGS, []);
    this.cursor = Cursor.on(lineAsGame(gameBehind(question.from), question.from), { draw: drawCards });
    this.cursor.goTo(endOf(this.cursor.node));
    this.solution = new Walk(this.cursor, solutionOf(question).steps);
  }

  /** It opens where `tried` left off. */
  static at(question: Question, tried = keptTry(question.id)): Attempt {
    const attempt = shallowReactive(new Attempt(question, tried)) as Attempt;
    for (const move of tried.value.moves) attempt.makeByHand(move);
    watch(
      () => attempt.cursor.node,
      (node) => attempt.arrive(node),
      { flush: 'sync', immediate: true },
    );
    return attempt;
  }

  get movesMade(): number {
    return this.cursor.node.ply - this.question.from.ply;
  }

  /** The try has reached its new card, and can go no further. */
  get hasEnded(): boolean {
    return this.movesMade > 0 && endsTry(this.question.goal, this.cursor.node);
  }

  /** The move that first reached the goal on this line, or else its last, was the player's and was not played for them. */
  isOwn(end = this.cursor.node): boolean {
    return this.madeByHand.has(tryTo(this.question, end).find((node) => this.solvedAt.has(node)) ?? end);
  }

  /** A move, or the single moves of one drag. They stop where the try ends. */
  move(...moves: Move[]): void {
    if (this.hasEnded || this.ruling?.state === 'failed') return this.cursor.refuse(TRY_OVER);
    this.showsSolution = false;
    const { ply } = this.cursor.node;
    this.makeByHand(...moves);
    this.drags.value = withDrag(this.drags.value, ply, this.cursor.node.ply);
  }

  undo(): void {
    let { node } = this.cursor;
    while (node.parent && this.madeByHand.has(node) && this.drags.value.includes(node.ply)) node = node.parent;
    if (this.movesMade > 0) this.cursor.goTo(node.parent);
  }

  restart(): void {
    this.showsSolution = false;
    this.solution.goTo(0);
  }

  /** Takes back `undo` and `restart`. */
  resume(): void {
    this.showsSolution = false;
    this.cursor.goTo(this.lastMade);
  }

  async askHint(): Promise<void> {
    const { hintsAt } = await this.loadHelp();
    await this.noteHelp('hint');
    // A failed try has only its last move to take back. A solved one starts afresh.
    if (this.ruling?.state === 'solved') this.restart();
    else if (this.hasEnded || this.ruling?.state === 'failed') this.undo();
    this.cursor.stop();
    this.showsSolution = false;
    const hints = hintsAt(this.question, this.cursor.node);
    this.hint = hints[hints.findLastIndex(({ text }) => text === this.hint?.text) + 1] ?? hints.at(-1);
  }

  async showSolution(): Promise<void> {
    await this.loadHelp();
    await this.noteHelp('solution');
    this.restart();
    this.hint = undefined;
    this.showsSolution = true;
  }

  async loadHelp(): Promise<Help> {
    this.help = await import('../../practice/help');
    this.solution = new Walk(this.cursor, this.help.solutionSteps(this.question), this.solution.from, SOLUTION_MOVE_MS);
    return this.help;
  }

  /** A try that is being judged came first, and may be right. */
  private async noteHelp(help: Try['help']): Promise<void> {
    await this.judging;
    this.tried.value = afterHelp(this.tried.value, help);
  }

  /** Only the last table is judged. */
  private makeByHand(...moves: Move[]): void {
    if (this.cursor.refuses(moves[0])) return;
    let { node } = this.cursor;
    for (const move of moves) {
      node = this.solution.after(node, move);
      this.madeByHand.add(node);
      if (endsTry(this.question.goal, node)) break;
    }
    this.lastMade = node;
    this.cursor.goTo(node);
  }

  private arrive(node: GameNode): void {
    this.tried.value = { ...this.tried.value, moves: this.isOwn() ? movesOf(tryTo(this.question, node)) : [] };
    if (this.hint) this.hint = this.hintAfter(this.hint, node);
    this.ruling = this.movesMade === 0 ? OPEN : undefined;
    if (!this.ruling) this.judging = Promise.all([this.judging, this.judge(node)]);
  }

  /** The idea stays. While the player follows a step, so does its hint, and it gives away no more than before. */
  private hintAfter({ about, restOfStep = [] }: Hint, node: GameNode): Hint | undefined {
    const goesOn = restOfStep.length > 1 && node.action && sameMove(node.action, restOfStep[0]);
    const told = about === 'step' || about === 'move' ? ['column', 'step'] : ['column'];
    const staying = goesOn ? told : ['idea'];
    return this.help?.hintsAt(this.question, node).findLast((hint) => staying.includes(hint.about));
  }

  private async judge(node: GameNode): Promise<void> {
    const ruling: Ruling = await import('../../practice/ruling')
      .then(({ ruleOn }) => ruleOn(this.question, node, analyse))
      .catch((error: unknown) => ({ ...OPEN, message: messageOf(error) }));
    if (ruling.state === 'solved') this.solvedAt.add(node);
    // A ruling counts even if the player has taken the move back while waiting for it.
    if (this.isOwn(node)) this.tried.value = afterRuling(this.tried.value, ruling);
    if (node === this.cursor.node) this.ruling = ruling;
  }
}
