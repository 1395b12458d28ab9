import type { PuzzleEntry } from '../../../lessons/puzzles/file';
import { THEME_IDS, type ThemeId } from '../../../lessons/puzzles/themes';
import type { ProgressRecord } from '../../storage/training/record';
import type { Boxes } from '../../storage/training/spaced-queue';

export interface ThemeScore {
  readonly theme: ThemeId;
  readonly tried: number;
  readonly right: number;
}

/** A puzzle is learned if it was right when last tried. */
export function queueTally(boxes: Boxes): { learned: number; missed: number } {
  const all = Object.values(boxes);
  const missed = all.filter((box) => box?.box === 0).length;
  return { learned: all.length - missed, missed };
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
