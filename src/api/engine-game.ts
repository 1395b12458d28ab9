// The jobs that play one numbered deal, for the command's and the research threads.
import type { Sight } from '../method/method';
import { dealOf } from '../rules/deal';
import { rulesOf, type VariantId } from '../rules/variant';
import { type Solution, solve } from '../solver/solver';
import { playerAt, type PlayLevel, playOut } from './play-out';

export interface Played {
  readonly deal: number;
  readonly won: boolean;
  readonly moves: number;
  readonly sets: number;
}

export function engineGame({
  variant,
  level,
  sight,
  deal,
}: {
  variant: VariantId;
  level: PlayLevel;
  sight?: Sight;
  deal: number;
}): Played {
  const rules = rulesOf(variant);
  const { won, moves, end } = playOut(playerAt(rules, level, sight), dealOf(rules, String(deal)));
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
