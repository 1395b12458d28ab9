// The coach stands between the player and the table. Only a move that would show a card can be stopped. The table then
// stays as it was, and the player may look again, ask where to look, or have their move after all.
import { refAutoReset } from '@vueuse/core';
import { computed, type ComputedRef, type Ref, type ShallowRef, shallowRef, watch } from 'vue';
import type { Coaching } from '../../../api/coaching';
import type { Sight } from '../../../method/method';
import { type Move, moveText } from '../../../rules/move';
import { previewAll } from '../../../rules/play';
import { isStranded, type Position } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';
import { engineFault } from '../../workers/engine-workers';
import { complain, useLive } from '../../workers/live';
import { lateWarning, PRAISE, stepWarning, strandingWarning, trapWarning, type Warning } from './coach-words';
import { JudgedMoves } from './judged-moves';

/** A card takes about this long to land. A move that is not judged by then is let through. */
const PATIENCE_MS = 250;
const PRAISE_MS = 2000;

/** What the coach needs of the table's store. */
export interface CoachedTable {
  readonly drags: readonly number[];
  readonly allowsUndo: boolean;
  play(moves: readonly Move[]): void;
  undo(count: number): void;
  noteHint(): void;
}

export interface Coach {
  readonly warning: Readonly<ShallowRef<Warning | undefined>>;
  readonly praise: Readonly<Ref<string>>;
  /** A move is being judged, or has been stopped. */
  readonly isWaiting: ComputedRef<boolean>;
  /** While a move is judged, the table that it leaves, with its card still face down. */
  readonly heldTable: ComputedRef<Position | undefined>;
  /** A move that `isAdvised` is not judged. */
  move(moves: readonly Move[], isAdvised?: boolean): Promise<void>;
  /** Drops the waiting move alone. */
  dropHeld(): void;
  takeBack(): void;
  playOn(): void;
}

const lineText = (moves: readonly Move[]): string => moves.map(moveText).join(' ');

/** `sight` is undefined while the coach is off. */
export function useCoach(cursor: Cursor, table: CoachedTable, sight: () => Sight | undefined): Coach {
  const { game } = cursor;
  const warning = shallowRef<Warning>();
  const praise = refAutoReset('', PRAISE_MS);
  const held = shallowRef<readonly Move[]>();
  const isWaiting = computed(() => held.value !== undefined);
  const heldTable = computed(() =>
    held.value && !warning.value ? previewAll(cursor.node.position, held.value).position : undefined,
  );
  const judged = computed(() => {
    const seen = sight();
    return seen && !engineFault.value ? new JudgedMoves(game, cursor.node, seen) : undefined;
  });
  useLive(
    () => (judged.value && !cursor.playing ? cursor.node : undefined),
    async (_, signal) => judged.value?.judgeAhead(signal),
  );

  function forget(): void {
    warning.value = undefined;
    held.value = undefined;
  }
  watch(() => cursor.node, forget, { flush: 'sync' });

  function playOn(): void {
    const moves = held.value;
    forget();
    if (moves) table.play(moves);
  }

  function takeBack(): void {
    const undos = cursor.node.ply - (warning.value?.backTo ?? cursor.node.ply);
    forget();
    table.undo(undos);
  }

  /** A trap comes first, since the step that is left often only mends it. */
  function warningFor({ stepLeft, trap }: Coaching): Warning | undefined {
    const { ply } = cursor.node;
    let backTo = Math.min(ply, (trap?.move ?? Infinity) - 1);
    while (backTo < ply && table.drags.includes(backTo + 1)) backTo--;
    if (trap && (backTo === ply || table.allowsUndo)) return trapWarning(trap, backTo, ply - backTo);
    return stepLeft && stepWarning(stepLeft, ply);
  }

  async function judge(moves: readonly Move[], judgement: Promise<Coaching>): Promise<void> {
    const { ply } = cursor.node;
    held.value = moves;
    const timer = setTimeout(() => held.value === moves && playOn(), PATIENCE_MS);
    const coaching = await judgement.catch(complain);
    clearTimeout(timer);
    const isInTime = held.value === moves;
    if (isInTime) {
      warning.value = coaching && warningFor(coaching);
      if (warning.value) return table.noteHint();
      playOn();
    }
    // The player may have dropped the move, or gone on.
    if (cursor.node.ply !== ply + moves.length || held.value) return;
    if (coaching?.foundAll) praise.value = PRAISE;
    if (coaching?.stepLeft) warning.value = lateWarning(coaching.stepLeft);
  }

  async function move(moves: readonly Move[], isAdvised = false): Promise<void> {
    // The same move again is the player's answer.
    if (held.value && warning.value && lineText(held.value) === lineText(moves)) return playOn();
    // A move that is still being judged is on screen already, and this one follows it.
    if (heldTable.value) playOn();
    if (cursor.refuses(moves[0])) return;
    forget();
    const { position, ply } = cursor.node;
    const result = previewAll(position, moves);
    if (isStranded(result.position) && !isStranded(position)) {
      held.value = moves;
      warning.value = strandingWarning(ply);
    } else if (result.fresh && judged.value && !isAdvised) await judge(moves, judged.value.of(moves));
    else table.play(moves);
  }

  return { warning, praise, isWaiting, heldTable, move, dropHeld: forget, takeBack, playOn };
}
