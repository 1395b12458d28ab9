// Keeps a review's analysis in step with its main line, at the level that the reader has chosen.
import { watch } from 'vue';
import type { Analysis } from '../../../../analysis/types';
import type { Level } from '../../../../api/replies';
import { analysisOf } from '../../../storage/analyses';
import { type Job, jobOf } from '../../../ui/job';
import type { Review } from '../review';

export type Judging = Job;

export function useJudging(review: Review, level: () => Level): Judging {
  const judging = jobOf(async (signal) => {
    function show(analysis: Analysis): void {
      if (!signal.aborted && judging.state === 'running') review.analysis = analysis;
    }
    show(await analysisOf(review.cursor.game, { level: level(), signal, onProgress: show }));
  });

  watch(
    [() => review.line, level],
    ([line, now], [earlier, before]) => {
      const hasGrown = earlier !== undefined && line[earlier.length - 1] === earlier.at(-1);
      // Marks are never shown on moves, or under the name of a level, that they were not made for.
      if (!hasGrown || now !== before) review.analysis = undefined;
      void judging.run();
    },
    { immediate: true, flush: 'sync' },
  );
  return judging;
}
