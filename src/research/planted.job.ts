import { adviserFor } from '../engine/adviser';
import { append, type GameNode, numberedGame } from '../game/tree';
import { writeLogTo } from '../formats/write';
import { legalMoves } from '../rules/legal';
import type { Move } from '../rules/move';
import { preview } from '../rules/play';
import type { Position } from '../rules/position';
import { type Random, twister } from '../base/random';
import { rulesOf, type VariantId } from '../rules/variant';
import { sightOf } from '../rules/view';
import { rollouts } from './rollouts';
import { leadOf } from './statistics';

export interface Planted {
  /** The engine's game up to the error, which is its last stretch. */
  readonly log: string;
  readonly from: number;
  readonly cost: number;
}

const LEAST_COST = 0.1;
/** Each round has fresh rollouts. The first two only save time, and the last alone gives the cost. */
const ROUNDS = [30, 80, 300];

/** Random moves up to a new card. The engine's opinion of them plays no part in the choice. */
function randomStretch(start: Position, pick: Random): Move[] | undefined {
  const line: Move[] = [];
  for (let position = start; line.length < 6;) {
    const legal = legalMoves(position);
    if (legal.length === 0) return undefined;
    const step = preview(position, line[line.push(legal[pick(legal.length)]) - 1]);
    if (step.fresh) return line;
    position = step.position;
  }
  return undefined;
}

/** Looks for a random stretch that rollouts show to cost ten points or more, at a place where there is a plan to miss. */
export function plantedError({ variant, deal }: { variant: VariantId; deal: number }): Planted | null {
  const pick = twister(BigInt(deal));
  const game = numberedGame(rulesOf(variant), String(deal));
  const after = (from: GameNode, line: readonly Move[]): GameNode =>
    line.reduce((node, move) => append(node, move), from);
  let node = game.root;
  for (let wait = 3 + pick(20); ; wait--) {
    const { moves } = adviserFor('quick').planFrom(sightOf(node.position));
    if (moves.length === 0) return null;
    const error = wait <= 0 && node.fresh && moves.length >= 3 ? randomStretch(node.position, pick) : undefined;
    if (error) {
      let cost = 0;
      const costly = ROUNDS.every((games) => {
        const [best, planted] = rollouts(node.position, [moves, error], games, pick);
        return (cost = leadOf(best, planted).value) >= LEAST_COST;
      });
      return costly ? { log: writeLogTo(game, after(node, error)), from: node.ply, cost } : null;
    }
    node = after(node, moves);
  }
}
