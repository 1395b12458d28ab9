import { shallowReactive } from 'vue';
import { endOf, follow, type Game, type GameNode, namesFor } from '../../game/tree';
import { readAction } from '../../formats/read';
import type { Card } from '../../rules/card';
import { type Refusal, refusalOf } from '../../rules/legal';
import type { Action, Move } from '../../rules/move';
import { spokenMove } from '../../wording/speech';
import type { Shortcuts } from '../ui/keys';

export interface CursorOptions {
  /** Names the cards of a move that shows a `??`. Without it, the player is asked. */
  readonly draw?: (node: GameNode, move: Move) => Card[];
  /** Hears of each action that is made, as opposed to stepped through. `edited`: the player added it to the tree. */
  readonly made?: (edited: boolean) => void;
}

export const MOVE_MS = 550;

/** A place in a game's tree. Every jump goes through `goTo`, and every new move through `act`. */
export class Cursor {
  node: GameNode;
  /** Grows with each change to the tree, which is not itself reactive. */
  edits = 0;
  refusal?: Refusal = undefined;
  /** The last step, for a screen reader. */
  spoken = '';
  /** A move that waits for the player to name the cards that it shows. */
  asking?: Move = undefined;
  /** A line is playing by itself. */
  playing = false;
  readonly game: Game;
  /** Tells Vue one cursor from the next. */
  readonly key = Symbol();
  private readonly options: CursorOptions;
  private timer?: ReturnType<typeof setTimeout>;

  private constructor(game: Game, options: CursorOptions) {
    this.game = game;
    this.options = options;
    this.node = game.root;
  }

  static on(game: Game, options: CursorOptions = {}): Cursor {
    return shallowReactive(new Cursor(game, options)) as Cursor;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.playing = false;
  }

  goTo(node: GameNode | undefined): void {
    this.stop();
    if (!node) return;
    const stepped = node.parent === this.node && node.action;
    this.spoken = stepped
      ? spokenMove(this.node.position, stepped, node)
      : node.ply === 0
        ? 'At the start.'
        : `After move ${node.ply}.`;
    this.node = node;
    this.refusal = this.asking = undefined;
  }

  /** Drops the move in hand, with the reason if there is one. */
  refuse(refusal?: Refusal): void {
    this.refusal = refusal;
    this.asking = undefined;
  }

  /** Says why a move is illegal, if it is. */
  refuses(action: Action): boolean {
    this.stop();
    this.refusal = action.kind === 'undo' ? undefined : refusalOf(this.node.position, action);
    return this.refusal !== undefined;
  }

  /** Makes a move from here, as a variation if the line goes on otherwise. Says whether it was made. */
  act(action: Action, named?: readonly Card[], byHand = true): boolean {
    if (this.refuses(action)) return false;
    const cards = named ?? namesFor(this.node, action) ?? this.options.draw?.(this.node, action as Move);
    if (!cards) this.asking = action as Move;
    else {
      const branches = this.node.children.length;
      const next = follow(this.node, action, cards);
      const grew = this.node.children.length > branches;
      this.edits += Number(grew);
      this.goTo(next);
      this.options.made?.(grew && byHand);
    }
    return cards !== undefined;
  }

  comment(text: string): void {
    this.node.comments = text ? [text] : [];
    this.edits++;
  }

  /** Calls `step` now and then again after each pause, until it says no more or anything else moves the cursor. */
  private repeat(step: () => boolean, pause: number): void {
    if (!step()) return this.stop();
    this.playing = true;
    this.timer = setTimeout(() => this.repeat(step, pause), pause);
  }

  /** Plays written moves one by one. Given a `from` elsewhere, it shows that position first. */
  playLine(line: readonly string[], from = this.node, pause = MOVE_MS): void {
    const left = [...line];
    this.repeat(() => {
      const jumps = left.length === line.length && this.node !== from;
      if (jumps) this.goTo(from);
      return (
        jumps ||
        (left.length > 0 &&
          this.act(readAction(this.node.position, left.shift() ?? ''), undefined, false) &&
          left.length > 0)
      );
    }, pause);
  }

  toggleAutoplay(): void {
    if (this.playing) return this.stop();
    this.repeat(() => {
      this.goTo(this.node.children[0]);
      return this.node.children.length > 0;
    }, MOVE_MS * 1.4);
  }

  get steps(): Shortcuts & Record<'Home' | 'ArrowLeft' | 'ArrowRight' | 'End', () => void> {
    const [back, forward] = [() => this.goTo(this.node.parent), () => this.goTo(this.node.children[0])];
    return {
      ArrowLeft: back,
      '[': back,
      ArrowRight: forward,
      ']': forward,
      Home: () => this.goTo(this.game.root),
      End: () => this.goTo(endOf(this.node)),
    };
  }
}
