import { range } from '../../base/numbers';
import { isClear } from '../../engine/search/coded-table';
import { worldOf } from '../../engine/search/world';
import { dealOf } from '../../rules/deal';
import { rulesOf, type VariantId } from '../../rules/variant';
import { type HabitName, HABITS } from './test-habits';
import { playedOut } from './played-out';

export interface Trial {
  readonly variant: VariantId;
  /** Evaluations for each decision. */
  readonly budget: number;
  readonly habit: HabitName;
  readonly from: number;
  readonly games: number;
}

/** Plays some numbered deals with one habit: `1` for each win, and `0` for each loss. */
export function trialGames({ variant, budget, habit, from, games }: Trial): string {
  const starts = range(from, games).map((deal) => worldOf(dealOf(rulesOf(variant), String(deal))));
  return starts.map((start) => Number(isClear(playedOut(start, budget, HABITS[habit])))).join('');
}
