// The jobs that play one numbered deal, for the command's and the research threads.
import { adviserFor } from '../engine/adviser';
import type { Level } from '../engine/plan/levels';
import { dealOf } from '../rules/deal';
import { rulesOf, type VariantId } from '../rules/variant';
import { type Solution, solve } from '../solver/solver';
import { playOut } from './play-out';

export interface Played {
  readonly deal: number;
  readonly won: boolean;
  readonly moves: number;
  readonly sets: number;
}

export function engineGame({ variant, level, deal }: { variant: VariantId; level: Level; deal: number }): Played {
  const { won, moves, end } = playOut(adviserFor(level), dealOf(rulesOf(variant), String(deal)));
  return { deal, won, moves: moves.length, sets: end.collected.length };
}

export function solverGame({ variant, deal, seconds }: { variant: VariantId; deal: number; seconds: number }): {
  result: Solution['result'];
  seconds: number;
} {
  const began = performance.now();
  const { result } = solve(dealOf(rulesOf(variant), String(deal)), seconds);
  return { result, seconds: (performance.now() - began) / 1000 };
}
