// Keeps a review's analysis in step with its main line, at the level that the reader has chosen.
import { onScopeDispose, shallowReactive, watch } from 'vue';
import type { Analysis } from '../../../analysis/types';
import type { Level } from '../../../api/replies';
import { analysisOf } from '../../storage/analyses';
import { messageOf } from '../../ui/notices';
import type { Review } from './review';

export interface Judging {
  /** `stopped`: by the reader, or by a fault. */
  state: 'running' | 'stopped' | 'done';
  fault?: string;
  /** Starts the analysis, or takes it up where it stopped. */
  run(): Promise<void>;
  stop(): void;
}

export function useJudging(review: Review, level: () => Level): Judging {
  let running = new AbortController();

  async function run(): Promise<void> {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    const onProgress = (soFar: Analysis): void => {
      if (judging.state === 'running') review.analysis = soFar;
    };
    judging.state = 'running';
    judging.fault = undefined;
    try {
      review.analysis = await analysisOf(review.cursor.game, { level: level(), signal, onProgress });
      judging.state = 'done';
    } catch (error) {
      if (signal.aborted) return;
      judging.fault = messageOf(error);
      judging.state = 'stopped';
    }
  }

  function stop(): void {
    running.abort();
    judging.state = 'stopped';
  }

  const judging = shallowReactive<Judging>({ state: 'running', fault: undefined, run, stop });

  watch(
    [() => review.line, level],
    ([line, now], [earlier, before]) => {
      const hasGrown = earlier !== undefined && line[earlier.length - 1] === earlier.at(-1);
      // Marks are never shown on moves, or under the name of a level, that they were not made for.
      if (!hasGrown || now !== before) review.analysis = undefined;
      void run();
    },
    { immediate: true, flush: 'sync' },
  );
  onScopeDispose(() => running.abort());
  return judging;
}
