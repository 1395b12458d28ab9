import type { PuzzleEntry } from '../../../lessons/puzzles/puzzle-file';
import { THEME_IDS, type ThemeId } from '../../../lessons/puzzles/themes';
import type { ProgressRecord } from '../../storage/training/progress-record';
import type { Boxes } from '../../storage/training/spaced-queue';
import type { Pool } from '../../training/next-puzzle';

export interface ThemeScore {
  readonly theme: ThemeId;
  readonly tried: number;
  readonly right: number;
}

/** A puzzle is learned if it was right when last tried. A miss counts only while its puzzle can still come back. */
export function queueTally({ mined, own }: Pool, boxes: Boxes): { learned: number; missed: number } {
  const learned = Object.values(boxes).filter((box) => box && box.box > 0);
  const missed = [...mined, ...own].filter(({ id }) => boxes[id]?.box === 0);
  return { learned: learned.length, missed: missed.length };
}

/** The themes that have been tried, the weakest first. */
export function themeScores(entries: readonly PuzzleEntry[], firstTries: ProgressRecord['firstTries']): ThemeScore[] {
  const scores = THEME_IDS.map((theme) => {
    const tries = entries.flatMap((entry) => (entry.theme === theme ? (firstTries[entry.id] ?? []) : []));
    return { theme, tried: tries.length, right: tries.filter(({ right }) => right).length };
  });
  // One right and one wrong are added, so that a single miss does not rank as the worst.
  const share = ({ right, tried }: ThemeScore): number => (right + 1) / (tried + 2);
  return scores.filter(({ tried }) => tried > 0).sort((a, b) => share(a) - share(b));
}
