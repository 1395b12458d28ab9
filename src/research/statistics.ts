import { rateOf } from '../api/play-out';
import type { Estimate } from '../lessons/measurements';
import { mean, standardError } from '../base/numbers';

export const rounded = (value: number, places = 4): number => Number(value.toFixed(places));

const estimate = (value: number, low: number, high: number, games: number): Estimate => ({
  value: rounded(value),
  low: rounded(low),
  high: rounded(high),
  games,
});

export function shareOf(outcomes: readonly boolean[]): Estimate {
  const { winRate, interval, games } = rateOf(outcomes.filter(Boolean).length, outcomes.length);
  return estimate(winRate, ...interval, games);
}

/** A mean, with the normal 95% interval. */
export function meanOf(values: readonly number[]): Estimate {
  const centre = mean(values);
  const half = 1.96 * standardError(values);
  return estimate(centre, centre - half, centre + half, values.length);
}

/** How much more often `a` wins than `b`, when both played the same deals. */
export const leadOf = (a: readonly boolean[], b: readonly boolean[]): Estimate =>
  meanOf(a.map((won, at) => Number(won) - Number(b[at])));
