// What a table is worth: the network's value, and the win chance that it stands for.
import { isSmall, isStranded, type Position, rowsLeft } from '../rules/position';
import type { Rules } from '../rules/variant';
import { WON } from './kernel/codes';
import { curveFor, logOddsOn } from './network/curves';
import { STAGES } from './network/shape';

export interface Worth {
  /** The network's log-odds, which still tell plans apart when the game is all but won or lost. */
  readonly value: number;
  /** Null on a small board. */
  readonly chance: number | null;
}

/** The values of a game that is proved won, and of one with no card left to show. */
export { WON };
export const LOST = -WON;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Rounding hides the last bits of Math.exp and Math.log, which differ between JavaScript engines. */
export const stable = (value: number): number => Math.round(value * 1e6) / 1e6;

/** Only a proof may say 0 or 1. */
export const unsure = (chance: number): number => Math.min(Math.max(chance, 1e-6), 1 - 1e-6);

export const logOddsOf = (chance: number): number => -Math.log(1 / unsure(chance) - 1);

/** The stage of a position, or the stage that it will have after so many deals. */
export const stageOf = (position: Position, deals = 0): number => Math.min(rowsLeft(position) - deals, STAGES - 1);

export function chanceAt(rules: Rules, stage: number, value: number): number {
  if (value >= WON) return 1;
  if (value <= LOST) return 0;
  return unsure(stable(sigmoid(logOddsOn(curveFor(rules, stage), value))));
}

export function chanceOf(position: Position, value: number): number | null {
  if (isSmall(position)) return null;
  if (value < WON && isStranded(position)) return 0;
  return chanceAt(position.rules, stageOf(position), value);
}

export const worthOf = (position: Position, value: number): Worth => ({ value, chance: chanceOf(position, value) });

/** The number by which to compare two worths on one board. */
export const meritOf = ({ chance, value }: Worth): number => chance ?? value;
