import { type Adviser, adviserFor } from '../engine/adviser';
import type { Level } from '../engine/plan/levels';
import type { Plan } from '../engine/plan/plan';
import { readVariant } from '../rules/spelling';
import { dealOf } from '../rules/deal';
import type { Move } from '../rules/move';
import { play } from '../rules/play';
import { isWon, type Position } from '../rules/position';
import { rulesOf } from '../rules/variant';
import { sightOf } from '../rules/view';

export interface Rate {
  games: number;
  wins: number;
  winRate: number;
  /** Wilson's 95% interval. */
  interval: [number, number];
}

export function rateOf(wins: number, games: number): Rate {
  const z = 1.96;
  const centre = (wins + (z * z) / 2) / (games + z * z);
  const half = (z / (games + z * z)) * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return { games, wins, winRate: wins / games, interval: [Math.max(0, centre - half), Math.min(1, centre + half)] };
}

/** Follows the engine's hints to the end, with no undo. The rules check every move. */
export function playOut(
  adviser: Adviser,
  start: Position,
  watch?: (position: Position, plan: Plan) => void,
): { won: boolean; moves: Move[]; end: Position } {
  const moves: Move[] = [];
  let position = start;
  for (;;) {
    const plan = adviser.planFrom(sightOf(position));
    if (plan.moves.length === 0) return { won: isWon(position), moves, end: position };
    watch?.(position, plan);
    for (const move of plan.moves) position = play(position, move).position;
    moves.push(...plan.moves);
  }
}

/** The engine's win rate on numbered deals, on this thread. */
export function simulateHere(
  name: string,
  from: number,
  games: number,
  level: Level,
): Rate & { variant: string; level: Level; from: number } {
  const variant = readVariant(name);
  let wins = 0;
  for (let deal = from; deal < from + games; deal++)
    wins += Number(playOut(adviserFor(level), dealOf(rulesOf(variant), String(deal))).won);
  return { variant, level, from, ...rateOf(wins, games) };
}
