import { playOut } from './simulate';
import { adviserFor } from '../engine/adviser';
import { LOST, stageOf, WON } from '../engine/chance';
import type { Level } from '../engine/plan/levels';
import { dealOf } from '../rules/deal';
import { rulesOf, type VariantId } from '../rules/variant';
import { solve, type Solution } from '../solver/solve';

export interface Played {
  readonly deal: number;
  readonly won: boolean;
  readonly moves: number;
  readonly sets: number;
  /** At each decision that was not already certain: the rows left, and the network's value. */
  readonly forecasts: [stage: number, value: number][];
}

/** The engine plays one numbered deal. */
export function engineGame({ variant, level, deal }: { variant: VariantId; level: Level; deal: number }): Played {
  const forecasts: Played['forecasts'] = [];
  const { won, moves, end } = playOut(
    adviserFor(level),
    dealOf(rulesOf(variant), String(deal)),
    (position, { value }) => {
      if (value > LOST && value < WON) forecasts.push([stageOf(position), Math.round(value * 1000) / 1000]);
    },
  );
  return { deal, won, moves: moves.length, sets: end.collected.length, forecasts };
}

export function solverGame({ variant, deal, seconds }: { variant: VariantId; deal: number; seconds: number }): {
  result: Solution['result'];
  seconds: number;
} {
  const began = performance.now();
  const { result } = solve(dealOf(rulesOf(variant), String(deal)), seconds);
  return { result, seconds: (performance.now() - began) / 1000 };
}
