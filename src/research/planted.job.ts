import { type Random, twister } from '../base/random';
import { adviserFor } from '../engine/adviser';
import { writeLogTo } from '../formats/write';
import { appendAll, numberedGame } from '../game/tree';
import { legalMoves } from '../rules/legal';
import type { Move } from '../rules/move';
import { preview } from '../rules/play';
import type { Position } from '../rules/position';
import { rulesOf, type VariantId } from '../rules/variant';
import { knownTableOf } from '../rules/view';
import { rollouts } from './rollouts';
import { leadOf } from './statistics';

export interface Planted {
  /** The engine's game up to the error, which is its last stretch. */
  readonly log: string;
  readonly from: number;
  readonly cost: number;
}

const LEAST_COST = 0.1;
const LONGEST_ERROR = 6;
/** Each round has fresh rollouts. The first two only save time, and the last alone gives the cost. */
const ROUNDS = [30, 80, 300];

/** Random moves up to a new card. The engine's opinion of them plays no part in the choice. */
function randomStretch(start: Position, pick: Random): Move[] | undefined {
  const line: Move[] = [];
  for (let position = start; line.length < LONGEST_ERROR;) {
    const legal = legalMoves(position);
    if (legal.length === 0) return undefined;
    const move = legal[pick(legal.length)];
    line.push(move);
    const step = preview(position, move);
    if (step.fresh) return line;
    position = step.position;
  }
  return undefined;
}

/** What an error costs beside the plan, if every round of rollouts finds that high enough. */
function highCostOf(
  position: Position,
  plan: readonly Move[],
  error: readonly Move[],
  pick: Random,
): number | undefined {
  let cost = 0;
  for (const games of ROUNDS) {
    const [best, planted] = rollouts(position, [plan, error], games, pick);
    cost = leadOf(best, planted).value;
    if (cost < LEAST_COST) return undefined;
  }
  return cost;
}

/** Looks for a random stretch that rollouts show to cost ten points or more, at a place where there is a plan to miss. */
export function plantedError({ variant, deal }: { variant: VariantId; deal: number }): Planted | null {
  const pick = twister(BigInt(deal));
  const game = numberedGame(rulesOf(variant), String(deal));
  let node = game.root;
  for (let wait = 3 + pick(20); ; wait--) {
    const { moves } = adviserFor('quick').planFrom(knownTableOf(node.position));
    if (moves.length === 0) return null;
    const error = wait <= 0 && node.fresh && moves.length >= 3 ? randomStretch(node.position, pick) : undefined;
    if (error) {
      const cost = highCostOf(node.position, moves, error, pick);
      return cost === undefined ? null : { log: writeLogTo(game, appendAll(node, error)), from: node.ply, cost };
    }
    node = appendAll(node, moves);
  }
}
