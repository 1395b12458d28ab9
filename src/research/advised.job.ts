// Shows whether the review's advice wins games: a player of short sight takes the line of every mark.
import { Decision } from '../analysis/decision';
import { markIn } from '../analysis/mark';
import { playerAt, playOut } from '../api/play-out';
import { adviserFor } from '../engine/adviser';
import { DEFAULT_SIGHT } from '../method/method';
import { dealOf } from '../rules/deal';
import type { Move } from '../rules/move';
import { movesIn } from '../rules/play';
import { rulesOf, type VariantId } from '../rules/variant';
import { imagine, type KnownTable } from '../rules/view';

const SHORT_SIGHT = 2;

/** Whether a deal is won by that player alone, by that player with the marks, and by the method at the review's sight. */
export function advisedGame({
  variant,
  deal,
}: {
  variant: VariantId;
  deal: number;
}): Record<'alone' | 'advised' | 'method', boolean> {
  const rules = rulesOf(variant);
  const start = dealOf(rules, String(deal));
  const player = playerAt(rules, 'method', SHORT_SIGHT);
  function planFrom(known: KnownTable): { moves: readonly Move[] } {
    const { moves } = player.planFrom(known);
    if (moves.length === 0) return { moves };
    const decision = new Decision(adviserFor('quick'), imagine(known));
    const mark = markIn(decision, moves, decision.worthOf(moves), { sight: DEFAULT_SIGHT });
    return { moves: mark ? [...moves.slice(0, mark.index), ...movesIn(mark.steps)] : moves };
  }
  return {
    alone: playOut(player, start).won,
    advised: playOut({ planFrom }, start).won,
    method: playOut(playerAt(rules, 'method'), start).won,
  };
}
