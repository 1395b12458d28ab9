import { type ShallowRef, shallowRef, watch } from 'vue';
import type { JudgedMove } from '../../../analysis/types';
import { append, type GameNode, namesFor } from '../../../game/tree';
import { type Move, UNDO } from '../../../rules/move';
import { preview } from '../../../rules/play';
import { isStranded } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';
import { askAnswer, complain } from '../../workers/live';
import { stretchTo } from '../../../game/stretch';

export interface Warning {
  readonly text: string;
  readonly lit: readonly number[];
  /** The ply that the game goes back to if the player takes the advice. */
  readonly before: number;
  /** A move that is held back until the player answers. */
  readonly held?: Move;
}

export interface Coach {
  readonly warning: ShallowRef<Warning | undefined>;
  move(move: Move): Promise<void>;
  takeBack(): void;
  playOn(): void;
}

const STRANDS = 'Taking this set leaves too few cards to fill the columns, so the stock could never be dealt.';

function warningOn({ verdict, loss, notes }: JudgedMove, before: number, ended: boolean): Warning | undefined {
  // Within a stretch an off-suit join may be mere parking.
  const trap = ended ? notes.find(({ kind }) => kind === 'mixed-run-trap') : undefined;
  if (trap) return { text: `A mixed-run trap. ${trap.text}`, lit: trap.cards, before };
  if (verdict !== 'mistake' && verdict !== 'blunder') return undefined;
  const note = ended ? notes.find(({ line }) => line.length > 0) : undefined;
  return {
    text: `That gives up about ${Math.round(loss * 100)} points of win chance. ${note?.text ?? ''}`.trim(),
    lit: note?.cards ?? [],
    before,
  };
}

/** Stands between the player and the table. It always warns of a set that would strand the stock. */
export function useCoach(cursor: Cursor, isOn: () => boolean, spoke: () => void): Coach {
  const warning = shallowRef<Warning>();
  /** Moves before this ply have been spoken of already. */
  let settled = cursor.node.ply;
  let busy = false;
  watch(
    () => cursor.node,
    () => (warning.value = undefined),
    { flush: 'sync' },
  );

  async function review(end: GameNode, held?: Move): Promise<boolean> {
    const at = cursor.node;
    const from = at.ply - stretchTo(at).length;
    const answer = await askAnswer(cursor.game, end, from).catch(complain);
    const found = answer?.moves
      .flatMap((move, index) => (from + index >= settled && warningOn(move, from + index, end.fresh)) || [])
      .at(0);
    if (!found || cursor.node !== at) return cursor.node === at;
    warning.value = { ...found, held };
    spoke();
    return false;
  }

  async function move(made: Move): Promise<void> {
    if (busy || cursor.refuses(made)) return;
    if (warning.value && !warning.value.held) settled = cursor.node.ply;
    const { node } = cursor;
    const step = preview(node.position, made);
    if (isStranded(step.position) && !isStranded(node.position))
      warning.value = { text: STRANDS, lit: [], before: node.ply, held: made };
    else if (!isOn()) cursor.act(made);
    else if (!step.fresh) void (cursor.act(made) && review(cursor.node));
    else {
      // The move is judged off the tree, and the judgement never rests on the card that it shows.
      const end = append(node, made, namesFor(node, made) ?? drawCards(node, made));
      node.children.pop();
      busy = true;
      if (await review(end, made).finally(() => (busy = false))) cursor.act(made);
    }
  }

  function takeBack(): void {
    for (let undos = cursor.node.ply - (warning.value?.before ?? Infinity); undos > 0; undos--) cursor.act(UNDO);
    warning.value = undefined;
  }

  function playOn(): void {
    const held = warning.value?.held;
    warning.value = undefined;
    if (held) cursor.act(held);
    settled = cursor.node.ply;
  }

  return { warning, move, takeBack, playOn };
}
