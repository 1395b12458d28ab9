// The engine's plans for the table under the cursor. They are asked for only while they show, so that stepping through
// a game leaves the engine idle.
import { computed, ref, type ShallowRef, type WritableComputedRef } from 'vue';
import type { Hint } from '../../../../api/replies';
import { isWon } from '../../../../rules/position';
import { askHint, useLive } from '../../../workers/live';
import type { Review } from '../review';

export interface Plans {
  readonly isOpen: WritableComputedRef<boolean>;
  readonly hint: ShallowRef<Hint | undefined>;
}

export function usePlans(review: Review): Plans {
  const { cursor } = review;
  const chosen = ref<boolean>();
  const isExploring = (): boolean => review.line.length === 1 || review.departure !== undefined;
  const isOpen = computed({
    // Until the reader chooses, they show at the end of a variation, and for a bare position.
    get: () => chosen.value ?? (isExploring() && !cursor.next && !isWon(cursor.node.position)),
    set: (open) => {
      chosen.value = open;
    },
  });
  const areShown = (): boolean => isOpen.value && ['note', 'moves'].includes(review.tab) && !review.showsTableBefore;
  const hint = useLive(
    () => (areShown() ? cursor.node : undefined),
    (node) => askHint(cursor.game, node),
  );
  return { isOpen, hint };
}
