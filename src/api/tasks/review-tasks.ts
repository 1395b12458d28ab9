import { type RealChoice, realChoicesIn } from '../../analysis/real-choices';
import type { Analysis } from '../../analysis/types';
import { adviserFor } from '../../engine/adviser';
import { engineId } from '../../engine/identity';
import { annotatedLog } from '../../export/annotated-log';
import { readLog } from '../../formats/read';
import { nodeAt } from '../../game/path';
import { withRevealed } from '../../game/tree';
import type { Sight } from '../../method/method';
import type { VariantId } from '../../rules/variant';
import { type Level, type Solved, solvePosition } from '../replies';
import { assembledAnalysis, judgedStretch, stretchKeys } from '../stretches';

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

  realChoices: (log: string, sight: Sight): RealChoice[] =>
    realChoicesIn(adviserFor('quick'), readLog(log).root, sight),

  /** Solves the table after a move of the main line, knowing every card that the log ever names. */
  solveAfter: (log: string, ply: number, seconds: number): Solved =>
    solvePosition(withRevealed(nodeAt(readLog(log).root, String(ply))), seconds),

  annotated: (log: string, analysis: Analysis): string => annotatedLog(readLog(log), analysis),

  async page(log: string, analysis: Analysis): Promise<string> {
    // The page's script is large, and few visits need it.
    const { analysisPage } = await import('../../export/offline-page');
    return analysisPage(readLog(log), analysis);
  },
};
