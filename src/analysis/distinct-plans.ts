import type { Effect } from '../rules/effect';

/**
 * Equal for two plans that a player would call the same: they turn the same columns, deal or not, collect the same sets,
 * leave as many gaps and gain as many suit joins.
 */
const outcomeOf = ({ turns, deals, sets, gapsAfter, suitJoins }: Effect): string =>
  JSON.stringify([turns, deals, sets, gapsAfter.length, Math.max(0, suitJoins)]);

/** Keeps the first of the plans that do the same. */
export function distinctPlans<T extends { readonly effect: Effect }>(plans: readonly T[]): T[] {
  const outcomes = plans.map(({ effect }) => outcomeOf(effect));
  return plans.filter((_, index) => outcomes.indexOf(outcomes[index]) === index);
}
