import { adviserFor } from '../../engine/adviser';
import { endsStretch } from '../../game/stretch';
import { lineAfter } from '../../game/tree';
import { type Counts, countsOf } from '../../rules/counts';
import { effectOf } from '../../rules/effect';
import type { VariantId } from '../../rules/variant';
import { blind, knownTableOf } from '../../rules/view';
import { weakGame } from '../weak-players';

/** One plan that was open at a decision: the counts of its end table, and what the engine makes of it. */
export interface RatedEnd {
  readonly counts: Counts;
  readonly deals: boolean;
  /** In log-odds. */
  readonly value: number;
  readonly chance: number;
}

/** Where the game is further from even than this, the engine's choices say little about winning. */
const LIVE_CHANCES = { least: 0.05, most: 0.95 };

/** The plans that end on a new card, at each decision of a weak player's game. Those are the tables that people reach. */
export function ratedDecisions({ variant, deal }: { variant: VariantId; deal: number }): RatedEnd[][] {
  const { root } = weakGame('casual', variant, deal);
  return [root, ...lineAfter(root)].filter(endsStretch).flatMap(({ position }) => {
    const ends = adviserFor('quick')
      .shortPlans(knownTableOf(position), 0)
      .flatMap(({ moves, value, chance }): RatedEnd[] => {
        const { end, deals, turns, sets } = effectOf(blind(position), moves);
        const isComparable = chance !== null && sets.length === 0 && deals + turns.length > 0;
        return isComparable ? [{ counts: countsOf(end), deals: deals > 0, value, chance }] : [];
      });
    const best = Math.max(0, ...ends.map(({ chance }) => chance));
    return best >= LIVE_CHANCES.least && best <= LIVE_CHANCES.most ? [ends] : [];
  });
}
