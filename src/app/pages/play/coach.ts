// The coach stands between the player and the table. A move that would show a card is drawn but held back, with that
// card still face down, until the engine has judged it and the player has answered any warning.
import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue';
import { stretchTo } from '../../../game/stretch';
import { append, type GameNode, namesFor } from '../../../game/tree';
import { BEST_PLAN } from '../../../practice/goal';
import type { Question } from '../../../practice/question';
import { ruleOn } from '../../../practice/ruling';
import { type Move, UNDO } from '../../../rules/move';
import { previewAll } from '../../../rules/play';
import { isStranded, type Position } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';
import { drawCards } from '../../game/unknown-cards';
import { analyse } from '../../practice/analyse';
import { engineFault } from '../../workers/engine-workers';
import { complain } from '../../workers/live';
import { strandingWarning, type Warning, warningFor } from './coach-words';

export interface Coach {
  readonly warning: Readonly<ShallowRef<Warning | undefined>>;
  /** The table as it would be after the move that is held back. */
  readonly heldTable: ComputedRef<Position | undefined>;
  /** How many moves `takeBack` would undo, a held one among them. */
  readonly toUndo: ComputedRef<number>;
  /** A move that `isAdvised` is not judged. */
  move(moves: readonly Move[], isAdvised?: boolean): Promise<void>;
  /** Takes back the held move alone. */
  dropHeld(): void;
  takeBack(): void;
  playOn(): void;
}

/** The node that a move would lead to, outside the tree. Its judgement never rests on the card that it shows. */
function trialNode(parent: GameNode, move: Move): GameNode {
  const node = append(parent, move, namesFor(parent, move) ?? drawCards(parent, move));
  parent.children.pop();
  return node;
}

/** Each stretch is a question that nobody has set: the best plan from its first table. */
const questionAt = (from: GameNode): Question => ({
  id: 'coach',
  from,
  task: 'Play on to the next new card.',
  goal: BEST_PLAN,
  solution: [],
  tellsProgress: true,
});

export function useCoach(
  cursor: Cursor,
  isOn: () => boolean,
  onSpoke: () => void,
  play: (moves: readonly Move[]) => void,
): Coach {
  const warning = shallowRef<Warning>();
  const held = shallowRef<readonly Move[]>();
  const heldTable = computed(() => held.value && previewAll(cursor.node.position, held.value).position);
  const toUndo = computed(() => cursor.node.ply - (warning.value?.backTo ?? cursor.node.ply) + (held.value ? 1 : 0));
  /** The player has had their say on the moves before this ply. */
  let settled = cursor.node.ply;
  let judging = new AbortController();

  function forget(): void {
    judging.abort();
    warning.value = undefined;
    held.value = undefined;
  }
  watch(() => cursor.node, forget, { flush: 'sync' });

  /** Judges the stretch on the table, with the held move if there is one, and lets that through if all is well. */
  async function judge(): Promise<void> {
    judging = new AbortController();
    const { signal } = judging;
    const played = stretchTo(cursor.node);
    const start = played.at(0)?.parent ?? cursor.node;
    let end = cursor.node;
    for (const move of held.value ?? []) {
      end = trialNode(end, move);
      if (end.fresh) break;
    }
    const { answer } = (await ruleOn(questionAt(start), end, analyse).catch(complain)) ?? {};
    if (signal.aborted) return;
    const table = heldTable.value ?? cursor.node.position;
    warning.value = answer && warningFor(answer, table, settled);
    if (warning.value) onSpoke();
    else if (held.value) playOn();
  }

  async function move(made: readonly Move[], isAdvised = false): Promise<void> {
    if (held.value && warning.value) {
      return cursor.refuse({ code: 'coach', message: 'First answer the coach: take it back, or play on', columns: [] });
    }
    if (held.value || cursor.refuses(made[0])) return;
    // Moving on without an answer is an answer.
    if (warning.value) settled = cursor.node.ply;
    const { position, ply } = cursor.node;
    const result = previewAll(position, made);
    if (isStranded(result.position) && !isStranded(position)) {
      held.value = made;
      warning.value = strandingWarning(ply);
      return;
    }
    if (!isOn() || isAdvised || engineFault.value) {
      play(made);
      settled = cursor.node.ply;
      return;
    }
    if (result.fresh) held.value = made;
    else play(made);
    await judge();
  }

  function takeBack(): void {
    const undos = cursor.node.ply - (warning.value?.backTo ?? cursor.node.ply);
    forget();
    cursor.refuse();
    for (let done = 0; done < undos; done++) cursor.act(UNDO);
  }

  function playOn(): void {
    const waiting = held.value;
    forget();
    if (waiting) play(waiting);
    settled = cursor.node.ply;
  }

  return { warning, heldTable, toUndo, move, dropHeld: forget, takeBack, playOn };
}
