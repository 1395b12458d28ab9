import { adviserFor } from '../engine/adviser';
import type { Level } from '../engine/plan/levels';
import { DEFAULT_SIGHT, methodFor, type Sight } from '../method/method';
import { Player } from '../method/plan';
import { readVariant } from '../rules/spelling';
import { dealOf } from '../rules/deal';
import type { Move } from '../rules/move';
import { play } from '../rules/play';
import { isWon, type Position } from '../rules/position';
import { type Rules, rulesOf } from '../rules/variant';
import { type KnownTable, knownTableOf } from '../rules/view';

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

/** Who plays: the engine at one of its levels, or the method. */
export const PLAY_LEVELS = ['quick', 'deep', 'method'] as const;
export type PlayLevel = Level | 'method';

interface Planning<Plan = { readonly moves: readonly Move[] }> {
  planFrom(known: KnownTable): Plan;
}

export const playerAt = (rules: Rules, level: PlayLevel, sight: Sight = DEFAULT_SIGHT): Planning =>
  level === 'method' ? new Player(sight, methodFor(rules)) : adviserFor(level);

/** Follows a player's plans to the end, with no undo. The rules check every move. */
export function playOut<Plan extends { readonly moves: readonly Move[] }>(
  player: Planning<Plan>,
  start: Position,
  watch?: (position: Position, plan: Plan) => void,
): { won: boolean; moves: Move[]; end: Position } {
  const moves: Move[] = [];
  let position = start;
  for (;;) {
    const plan = player.planFrom(knownTableOf(position));
    if (plan.moves.length === 0) return { won: isWon(position), moves, end: position };
    watch?.(position, plan);
    for (const move of plan.moves) position = play(position, move).position;
    moves.push(...plan.moves);
  }
}

/** The win rate on numbered deals, on this thread. */
export function simulateHere(
  name: string,
  from: number,
  games: number,
  level: PlayLevel,
  sight: Sight,
): Rate & { variant: string; level: PlayLevel; sight?: Sight; from: number } {
  const variant = readVariant(name);
  const rules = rulesOf(variant);
  let wins = 0;
  for (let deal = from; deal < from + games; deal++)
    wins += Number(playOut(playerAt(rules, level, sight), dealOf(rules, String(deal))).won);
  return { variant, level, ...(level === 'method' && { sight }), from, ...rateOf(wins, games) };
}
