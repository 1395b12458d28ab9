// Keeps a review's analysis in step with its main line, at the level and the sight that the reader has chosen.
import { type Ref, watch } from 'vue';
import type { Analysis } from '../../../../analysis/types';
import type { Level } from '../../../../api/replies';
import { DEFAULT_SIGHT, type Sight } from '../../../../method/method';
import { type Job, jobOf } from '../../../ui/job';
import type { Review } from '../review';

export type Judging = Job;

/** What a game is judged by. */
export interface Standard {
  readonly level: Level;
  readonly sight: Sight;
}

/** `shipped` is of the main line as it is now, at the quick level and the default sight. */
export function useJudging(review: Review, standard: Readonly<Ref<Standard>>, shipped?: Analysis): Judging {
  const opened = review.line;
  const judging = jobOf(async (signal) => {
    function show(analysis: Analysis): void {
      if (!signal.aborted && judging.state === 'running') review.analysis = analysis;
    }
    const { level, sight } = standard.value;
    const fits = review.line.at(-1) === opened.at(-1) && level === 'quick' && sight === DEFAULT_SIGHT;
    if (fits && shipped) return show(shipped);
    const { analysisOf } = await import('../../../storage/analyses');
    show(await analysisOf(review.cursor.game, { level, signal, onProgress: show }));
  });

  watch(
    [() => review.line, () => `${standard.value.level} ${standard.value.sight}`],
    ([line, now], [earlier, before]) => {
      const hasGrown = earlier !== undefined && line[earlier.length - 1] === earlier.at(-1);
      // Marks are never shown on moves, or under a standard, that they were not made for.
      if (!hasGrown || now !== before) review.analysis = undefined;
      void judging.run();
    },
    { immediate: true, flush: 'sync' },
  );
  return judging;
}
