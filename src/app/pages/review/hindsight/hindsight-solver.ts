import { computed, type ComputedRef, onScopeDispose, watch } from 'vue';
import { bareLog } from '../../../../jobs/shared-analysis';
import { engineWorkers } from '../../../workers/engine-workers';
import { Hindsight } from './hindsight';
import type { Review } from '../review';

/** The hindsight of a review's main line. It lasts as long as that line does, whichever tab is open. */
export function useHindsight(review: Review): ComputedRef<Hindsight> {
  const { game } = review.cursor;
  const hindsight = computed(() =>
    Hindsight.of(review.line, ({ ply }, seconds) => {
      const log = bareLog(game);
      return engineWorkers.solver.ask((engine) => engine.solveAfter(log, ply, seconds));
    }),
  );
  watch(hindsight, (_, old) => old.job.stop());
  onScopeDispose(() => hindsight.value.job.stop());
  return hindsight;
}
