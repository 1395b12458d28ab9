// One start on three boards, a board for each lift rule. Lists of three are in the order of `LIFTS`.
import { computed, type ComputedRef, type ShallowRef, shallowRef } from 'vue';
import { underLift } from '../../../game/relift';
import { endOf, type Game, type GameNode, lineAfter } from '../../../game/tree';
import type { Move } from '../../../rules/move';
import { tableKey } from '../../../rules/position';
import { LIFTS } from '../../../rules/variant';
import { Cursor } from '../../game/cursor';
import { filledIn } from '../../game/unknown-cards';
import { answerTo, type Asked, mirror, type Mirrored } from './mirror';

export class Lab {
  /** The game as it was loaded. */
  readonly game: Game;
  readonly cursors: readonly Cursor[];
  /** For each rule, the first move of the loaded game that it forbids, if it forbids any. */
  readonly forbidden: readonly (number | undefined)[];
  /** The last move that was tried, on each board that has not made it. */
  readonly asked: ShallowRef<readonly (Asked | undefined)[]> = shallowRef([]);
  /** What each board has to say about that. */
  readonly notes = computed((): Mirrored[] => this.nodes.map((node, at) => answerTo(this.asked.value[at], node)));
  readonly canUndo: ComputedRef<boolean>;
  /** All three boards show the same table. */
  readonly isLevel: ComputedRef<boolean>;
  private readonly history = shallowRef<readonly (readonly GameNode[])[]>([]);

  constructor(game: Game) {
    const root = { ...game.root, position: filledIn(game.root) };
    const boards = LIFTS.map(({ lift }) => underLift({ ...game, root }, lift));
    this.game = game;
    this.cursors = boards.map((board) => Cursor.on(board.game));
    this.forbidden = boards.map((board) => board.forbidden?.node.ply);
    this.canUndo = computed(() => this.history.value.length > 0);
    this.isLevel = computed(() => new Set(this.nodes.map(({ position }) => tableKey(position))).size === 1);
  }

  get nodes(): GameNode[] {
    return this.cursors.map(({ node }) => node);
  }

  /** Makes the boards as they stand a place that `undo` comes back to. */
  remember(): void {
    this.history.value = [...this.history.value, this.nodes];
    this.asked.value = [];
  }

  goTo(nodes: readonly GameNode[]): void {
    this.cursors.forEach((cursor, at) => cursor.goTo(nodes[at]));
    this.asked.value = [];
  }

  /** Goes to just before a move of the loaded game, and has each board say what it makes of that move. */
  showMove(ply: number): void {
    const { parent, action } = lineAfter(this.game.root)[ply - 1];
    const reached = (at: number): number => Math.min(ply, this.forbidden[at] ?? ply) - 1;
    this.remember();
    this.goTo(
      this.cursors.map(({ game }, at) => [game.root, ...lineAfter(game.root)][reached(at)] ?? endOf(game.root)),
    );
    if (!parent || !action || action.kind === 'undo') return;
    this.asked.value = this.nodes.map((node) =>
      node.ply < ply - 1 ? 'stopped' : mirror(parent.position, action, node.position),
    );
  }

  /** Makes a move on every board that allows it. */
  move(source: Cursor, made: Move): void {
    const asked = this.nodes.map(({ position }) => mirror(source.node.position, made, position));
    const mirrored = this.nodes.map((node, at) => answerTo(asked[at], node));
    if (mirrored.every((board) => !board.move && !board.longWay)) {
      source.refuses(made);
      return;
    }
    if (mirrored.some((board) => board.move)) this.remember();
    mirrored.forEach(({ move }, at) => (move ? this.cursors[at].act(move) : this.cursors[at].stop()));
    this.asked.value = mirrored.map(({ move }, at) => (move ? undefined : asked[at]));
  }

  /** Plays a line on one board. */
  play(board: number, line: readonly Move[]): void {
    const asked = this.asked.value;
    this.remember();
    this.asked.value = asked.map((move, at) => (at === board ? undefined : move));
    this.cursors[board].playMoves(line);
  }

  undo(): void {
    this.goTo(this.history.value.at(-1) ?? []);
    this.history.value = this.history.value.slice(0, -1);
  }

  reset(): void {
    this.remember();
    this.goTo(this.cursors.map(({ game }) => game.root));
  }
}
