import type { Analysis } from '../../analysis/types';
import { annotatedLog } from '../../export/annotated-log';
import { analysisPage } from '../../export/offline-page';
import { engineId } from '../../engine/identity';
import type { VariantId } from '../../rules/variant';
import { assembledAnalysis, judgedStretch, stretchKeys } from '../stretches';
import { readLog } from '../../formats/read';
import { type Hindsight, hindsightOf } from '../hindsight';
import { analyserOf, type Level } from '../replies';

/** Hears of progress, and answers whether to go on. */
type Listener<T> = (soFar: T) => boolean | Promise<boolean>;

const REPORT_MS = 300;

export const reviewTasks = {
  stretchKeys,
  judgedStretch,
  assembledAnalysis,

  /**
   * Names whatever makes an analysis here. The build names a worker's script by a hash of its code, so a change to the
   * judging or the wording changes this too.
   */
  analystId: (variant: VariantId, level: Level): string =>
    `${engineId(variant, level)} ${import.meta.url.split('/').at(-1)}`,

  annotated: (log: string, analysis: Analysis): string => annotatedLog(readLog(log), analysis),
  page: (log: string, analysis: Analysis): string => analysisPage(readLog(log), analysis),

  /** Resolves with all that was judged when it finished or was told to stop. */
  async analyse(log: string, level: Level, listen: Listener<Analysis>): Promise<Analysis> {
    const analyser = analyserOf(readLog(log), level);
    for (let due = 0; analyser.step();) {
      if (performance.now() < due) continue;
      if (!(await listen(analyser.result()))) break;
      // A report copies every move so far, so a very long game reports less often.
      due = performance.now() + Math.max(REPORT_MS, analyser.done / 5);
    }
    return analyser.result();
  },

  async hindsight(log: string, seconds: number, listen: Listener<number>): Promise<Hindsight | undefined> {
    const search = hindsightOf(readLog(log), seconds);
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value;
      if (!(await listen(step.value))) return undefined;
    }
  },
};
