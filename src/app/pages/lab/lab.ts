import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { endOf, type Game, type GameNode, lineAfter } from '../../../game/tree';
import { underLift } from '../../../game/relift';
import { readAction } from '../../../formats/read';
import type { Move } from '../../../rules/move';
import { LIFTS } from '../../../rules/variant';
import { Cursor } from '../../game/cursor';
import { filledIn } from '../../game/unknown-cards';
import { askHint, complain } from '../../workers/live';
import { mirror, type Mirrored } from './mirror';

export interface Forbidden {
  readonly rule: string;
  /** Undefined when the rule allows the whole game. */
  readonly ply?: number;
}

const RACE_MS = 260;

/** One start on three boards, a board for each lift rule. */
export const useLab = defineStore('lab', () => {
  const cursors = shallowRef<readonly Cursor[]>([]);
  const notes = shallowRef<readonly Mirrored[]>([]);
  const history = shallowRef<readonly (readonly GameNode[])[]>([]);
  const forbidden = shallowRef<readonly Forbidden[]>([]);
  const racing = shallowRef<object>();
  /** The loaded game's moves. */
  let line: readonly GameNode[] = [];

  const stop = (): undefined => (racing.value = undefined);

  function remember(): void {
    history.value = [...history.value, cursors.value.map(({ node }) => node)];
    notes.value = [];
  }

  function goTo(nodes: readonly GameNode[]): void {
    stop();
    cursors.value.forEach((cursor, at) => cursor.goTo(nodes[at]));
    notes.value = [];
  }

  /** Goes to just before a move of the loaded game, and has each board say what it makes of that move. */
  function showMove(ply: number): void {
    const { parent, action } = line[ply - 1];
    remember();
    goTo(cursors.value.map(({ game }) => [game.root, ...lineAfter(game.root)][ply - 1] ?? endOf(game.root)));
    if (!parent || !action || action.kind === 'undo') return;
    notes.value = cursors.value.map(({ node }) =>
      node.ply < ply - 1
        ? { why: `This rule stopped the game at move ${node.ply + 1}.` }
        : mirror(parent.position, action, node.position),
    );
  }

  function load(game: Game): void {
    const root = { ...game.root, position: filledIn(game.root) };
    const boards = LIFTS.map(({ lift }) => underLift({ ...game, root }, lift));
    cursors.value = boards.map((board) => Cursor.on(board.game));
    line = lineAfter(game.root);
    [history.value, notes.value, racing.value] = [[], [], undefined];
    forbidden.value =
      line.length > 0 ? boards.map((board, at) => ({ rule: LIFTS[at].name, ply: board.forbidden?.node.ply })) : [];
    const first = forbidden.value[0]?.ply;
    if (first) showMove(first);
  }

  /** Makes a move on every board that allows it. */
  function move(source: Cursor, made: Move): void {
    stop();
    const mirrored = cursors.value.map(({ node }) => mirror(source.node.position, made, node.position));
    if (mirrored.every((board) => !board.move && !board.longWay)) return void source.refuses(made);
    if (mirrored.some((board) => board.move)) remember();
    cursors.value.forEach((cursor, at) =>
      mirrored[at].move ? cursor.act(mirrored[at].move) : cursor.goTo(cursor.node),
    );
    notes.value = mirrored.map((board) => (board.move ? {} : board));
  }

  function playOn(cursor: Cursor, moves: readonly string[]): void {
    stop();
    remember();
    cursor.playLine(moves);
  }

  function undo(): void {
    goTo(history.value.at(-1) ?? []);
    history.value = history.value.slice(0, -1);
  }

  function reset(): void {
    remember();
    goTo(cursors.value.map(({ game }) => game.root));
  }

  /** The engine plays each board under its own rule, one plan on each at a time. */
  async function race(): Promise<void> {
    const mine = (racing.value = {});
    while (racing.value === mine) {
      const plans = await Promise.all(
        cursors.value.map(({ game, node }) => askHint(game, node).then(({ plan }) => plan)),
      ).catch(complain);
      const longest = Math.max(0, ...(plans ?? []).map(({ length }) => length));
      if (racing.value !== mine) return;
      if (!plans || longest === 0) return stop();
      remember();
      for (let at = 0; at < longest && racing.value === mine; at++) {
        cursors.value.forEach(
          (cursor, board) => plans[board][at] && cursor.act(readAction(cursor.node.position, plans[board][at])),
        );
        await new Promise((resolve) => setTimeout(resolve, RACE_MS));
      }
    }
  }

  return { cursors, notes, history, forbidden, racing, load, showMove, move, playOn, undo, reset, race, stop };
});
