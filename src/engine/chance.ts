import { isSmall, isStranded, type Position, rowsLeft } from '../rules/position';
import type { Rules, VariantId } from '../rules/variant';
import calibration from './calibration.json';
import { profileOf } from './profile';

export interface Worth {
  /** The network's log-odds, which still tell plans apart when the game is all but won or lost. */
  readonly value: number;
  /** Null on a small board. */
  readonly chance: number | null;
}

/** The network's values at which a calibration curve is pinned. */
export const KNOTS = [-4, -2.5, -1.75, -1, 0, 1, 2, 3.5, 6];
/** Curves are kept for each number of rows left, up to this. */
export const LAST_STAGE = 5;

/** The values of a game that is proved won, and of one with no card left to show. */
export const WON = 30;
export const LOST = -30;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
/** Rounding hides the last bits of Math.exp and Math.log, which differ between JavaScript engines. */
export const stable = (value: number): number => Math.round(value * 1e6) / 1e6;
export const stageOf = (position: Position, deals = 0): number => Math.min(rowsLeft(position) - deals, LAST_STAGE);

/** Only a proof may say 0 or 1. */
export const unsure = (chance: number): number => Math.min(Math.max(chance, 1e-6), 1 - 1e-6);
export const logOddsOf = (chance: number): number => -Math.log(1 / unsure(chance) - 1);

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
export function chanceAt(rules: Rules, stage: number, value: number): number {
  if (value >= WON) return 1;
  if (value <= LOST) return 0;
  const curves = (calibration.curves as Partial<Record<VariantId, number[][]>>)[profileOf(rules)];
  return unsure(stable(chanceOn(curves?.[stage] ?? KNOTS, value)));
}

export function chanceOf(position: Position, value: number): number | null {
  if (isSmall(position)) return null;
  return value < WON && isStranded(position) ? 0 : chanceAt(position.rules, stageOf(position), value);
}
