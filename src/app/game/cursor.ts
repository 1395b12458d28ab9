import { shallowReactive } from 'vue';
import { endOf, type Game, type GameNode, namesFor } from '../../game/tree';
import type { Card } from '../../rules/card';
import { type Refusal, refusalOf } from '../../rules/legal';
import type { Action, Move } from '../../rules/move';
import { spokenMove } from '../../wording/speech';
import { stepKeys, type StepKeys } from '../ui/keys';
import { GameOwner } from './game-owner';

export interface CursorOptions {
  /** Names the cards of a move that shows a `??`. Without it, the player is asked. */
  readonly draw?: (node: GameNode, move: Move) => Card[];
  /** Hears of each action that is made, as opposed to stepped through. `edited`: the player added it to the tree. */
  readonly made?: (edited: boolean) => void;
  /** Hears of every change to the game: a move, a comment, a deletion. */
  readonly changed?: () => void;
  /** The game is a record of what was played, so a move made at its end starts a variation. */
  readonly isRecord?: boolean;
}

export const MOVE_MS = 550;
const AUTOPLAY_MS = 770;

/** What a screen reader says on going from one node to another. */
function spokenJump(from: GameNode, to: GameNode): string {
  if (to.parent === from && to.action) return spokenMove(from.position, to.action, to);
  return to.ply === 0 ? 'At the start.' : `After move ${to.ply}.`;
}

/** A place in a game's tree. Every jump goes through `goTo`, and every new move through `act`. */
export class Cursor {
  node: GameNode;
  refusal?: Refusal = undefined;
  /** The last jump, for a screen reader. */
  spoken = '';
  /** A move that waits for the player to name the cards that it shows. */
  asking?: Move = undefined;
  /** A line is playing by itself. */
  playing = false;
  /** Makes every change to the game. */
  readonly owner: GameOwner;
  /** Tells Vue one cursor from the next. */
  readonly key = Symbol();
  private readonly options: CursorOptions;
  private timer?: ReturnType<typeof setTimeout>;

  private constructor(game: Game, options: CursorOptions) {
    this.owner = new GameOwner(game, options.changed, options.isRecord);
    this.options = options;
    this.node = game.root;
  }

  static on(game: Game, options: CursorOptions = {}): Cursor {
    return shallowReactive(new Cursor(game, options)) as Cursor;
  }

  /** Whatever reads this in Vue is run again when the game changes. */
  get game(): Game {
    return this.owner.game;
  }

  /** The move that follows on this line, if any. */
  get next(): GameNode | undefined {
    return this.owner.childrenOf(this.node).at(0);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.playing = false;
  }

  goTo(node: GameNode | undefined): void {
    this.stop();
    if (!node) return;
    this.spoken = spokenJump(this.node, node);
    this.node = node;
    this.refuse();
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
    if (!cards) {
      this.asking = action as Move;
      return false;
    }
    const { node, isNew } = this.owner.add(this.node, action, cards);
    this.goTo(node);
    this.options.made?.(isNew && byHand);
    return true;
  }

  comment(text: string): void {
    this.owner.comment(this.node, text);
  }

  /** Plays moves one by one, adding them to the game. Given a `from` elsewhere, it shows that position first. */
  playMoves(moves: readonly Action[], from = this.node, pause = MOVE_MS): void {
    const left = [...moves];
    const playNext = (): boolean => {
      const move = left.shift();
      return move !== undefined && this.act(move, undefined, false) && left.length > 0;
    };
    if (this.node === from) return this.repeat(playNext, pause);
    this.goTo(from);
    this.repeatLater(playNext, pause);
  }

  toggleAutoplay(): void {
    if (this.playing) return this.stop();
    this.repeat(() => {
      this.goTo(this.next);
      return this.next !== undefined;
    }, AUTOPLAY_MS);
  }

  get steps(): StepKeys {
    return stepKeys({
      first: () => this.goTo(this.game.root),
      back: () => this.goTo(this.node.parent),
      forward: () => this.goTo(this.next),
      last: () => this.goTo(endOf(this.node)),
    });
  }

  /** Calls `work` at once and again after each pause, until it returns false or anything else moves the cursor. */
  private repeat(work: () => boolean, pause: number): void {
    const goesOn = work();
    if (goesOn) this.repeatLater(work, pause);
    else this.stop();
  }

  private repeatLater(work: () => boolean, pause: number): void {
    this.playing = true;
    this.timer = setTimeout(() => this.repeat(work, pause), pause);
  }
}
