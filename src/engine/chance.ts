import { isSmall, isStranded, type Position, rowsLeft } from '../rules/position';
import type { VariantId } from '../rules/variant';
import calibration from './calibration.json';
import { profileOf } from './profile';

/** The network's values at which a calibration curve is pinned. */
export const KNOTS = [-4, -2.5, -1.75, -1, 0, 1, 2, 3.5, 6];
/** Curves are kept for each number of rows left, up to this. */
export const LAST_STAGE = 5;

/** The values of a game that is proved won, and of one with no card left to show. */
export const WON = 30;
export const LOST = -30;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
export const stageOf = (position: Position): number => Math.min(rowsLeft(position), LAST_STAGE);

/** The knot at or below a value, and how far the value lies towards the next. Beyond the ends it extrapolates. */
export function between(value: number): [knot: number, share: number] {
  const knot = Math.max(
    0,
    KNOTS.slice(0, -1).findLastIndex((at) => at <= value),
  );
  return [knot, (value - KNOTS[knot]) / (KNOTS[knot + 1] - KNOTS[knot])];
}

export function chanceOn(curve: readonly number[], value: number): number {
  const [knot, share] = between(value);
  return sigmoid(curve[knot] + share * (curve[knot + 1] - curve[knot]));
}

/**
 * The network's value as a win chance. The network also rewards progress, and learned from a weaker player than the
 * one that uses it, so each variant has curves, fitted to real games, from its value to the log-odds of a win.
 */
export function chanceOf(position: Position, value: number): number | null {
  if (isSmall(position)) return null;
  if (value >= WON) return 1;
  if (value <= LOST || isStranded(position)) return 0;
  const curves = (calibration.curves as Partial<Record<VariantId, number[][]>>)[profileOf(position.rules)];
  // Rounding hides the last bits of Math.exp, which differ between JavaScript engines.
  const chance = Math.round(chanceOn(curves?.[stageOf(position)] ?? KNOTS, value) * 1e6) / 1e6;
  return Math.min(Math.max(chance, 1e-6), 1 - 1e-6);
}
