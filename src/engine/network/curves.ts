// The network also rewards progress, and learned from a weaker player than the one that uses it. So its value is not
// the log-odds of a win: a curve for each variant and stage, fitted to real games, turns the one into the other.
import type { Rules, VariantId } from '../../rules/variant';
import calibration from './calibration.json';
import { trainedVariantOf } from './shipped';

/** The network's values at which a curve is pinned. It is straight between them, and beyond the ends. */
export const KNOTS = [-4, -2.5, -1.75, -1, 0, 1, 2, 3.5, 6];

/** The log-odds of a win at each knot. */
export type Curve = readonly number[];

/** The knot that starts a value's piece of the curve, and how far the value lies towards the next knot. */
export function placeAmongKnots(value: number): { knot: number; share: number } {
  const below = KNOTS.slice(0, -1).findLastIndex((at) => at <= value);
  const knot = Math.max(0, below);
  return { knot, share: (value - KNOTS[knot]) / (KNOTS[knot + 1] - KNOTS[knot]) };
}

export function logOddsOn(curve: Curve, value: number): number {
  const { knot, share } = placeAmongKnots(value);
  return curve[knot] + share * (curve[knot + 1] - curve[knot]);
}

const CURVES: Partial<Record<VariantId, Curve[]>> = calibration.curves;

/** A variant that has yet to be calibrated keeps the network's value. */
export const curveFor = (rules: Rules, stage: number): Curve => CURVES[trainedVariantOf(rules)]?.[stage] ?? KNOTS;
