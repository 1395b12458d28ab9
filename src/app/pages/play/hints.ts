import { computed, type ComputedRef, ref, shallowRef, watch } from 'vue';
import type { Hint } from '../../../api/replies';
import { liftedBy, type Position } from '../../../rules/position';
import { moveLabel } from '../../../wording/speech';
import { capitalised, percent } from '../../../base/english';
import type { Cursor } from '../../game/cursor';
import { arrowsFor, firstOf, lineLabel, type Marks } from '../../board/marks';
import { askHint, complain } from '../../workers/live';

export interface ShownHint {
  readonly text: string;
  readonly marks: Marks;
  /** At the last step: the whole plan. */
  readonly plan?: readonly string[];
}

/** A nudge, then the move, then the whole plan. */
export function stepOf(position: Position, { plan, reason, winChance }: Hint, step: number): ShownHint {
  const first = firstOf(position, plan);
  if (!first) return { text: `There is no plan: ${reason}.`, marks: {} };
  if (step === 1)
    return {
      text: first.kind === 'shift' ? `Look at column ${first.from + 1}.` : 'No run is worth moving just now.',
      marks: {},
    };
  const marks = { lit: liftedBy(position, first), arrows: arrowsFor(first) };
  if (step === 2) return { text: `${capitalised(moveLabel(position, first))}.`, marks };
  const chance = winChance === null ? '' : ` Win chance ${percent(winChance)}.`;
  return {
    text: `This plan ${reason}.${chance} ${plan.length > 1 ? 'Moves' : 'Move'}: ${lineLabel(plan)}`,
    marks,
    plan,
  };
}

export function useHints(
  cursor: Cursor,
  used: () => void,
): { hint: ComputedRef<ShownHint | undefined>; next(): Promise<void> } {
  const found = shallowRef<Hint>();
  const step = ref(0);
  watch(
    () => cursor.node,
    () => ([found.value, step.value] = [undefined, 0]),
    { flush: 'sync' },
  );

  async function next(): Promise<void> {
    const { node } = cursor;
    if (step.value++ > 0) return;
    used();
    const hint = await askHint(cursor.game, node).catch(complain);
    if (node === cursor.node) [found.value, step.value] = [hint, hint ? step.value : 0];
  }

  return { hint: computed(() => found.value && stepOf(cursor.node.position, found.value, step.value)), next };
}
