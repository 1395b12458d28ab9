import type { JudgedMove } from '../../../analysis/types';
import type { Answer } from '../../../api/tasks';

/** A retry passes when it is as good as the engine's plan, and never unless it beats the move that was flagged. */
export const passes = ({ sound, forecast }: Answer, flagged: JudgedMove): boolean =>
  sound && (forecast ?? 0) > (flagged.winChance ?? 0) - flagged.luck;
