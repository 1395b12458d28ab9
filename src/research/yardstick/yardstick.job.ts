import { analyseGame } from '../../api/replies';
import { range } from '../../base/numbers';
import { twister } from '../../base/random';
import { endOf } from '../../game/tree';
import { dealOf } from '../../rules/deal';
import { isWon } from '../../rules/position';
import { rulesOf, type VariantId } from '../../rules/variant';
import { weakGame, type Weakness, weakPlayOut } from '../weak-players';

interface Sitting {
  readonly variant: VariantId;
  readonly player: Weakness;
  readonly deal: number;
}

export interface ScoredGame {
  readonly won: boolean;
  readonly accuracy: number;
}

/** How many of `games` deals in a row the player wins. */
export function winsOfPlayer({ variant, player, deal, games }: Sitting & { games: number }): number {
  const wins = (number: number): boolean =>
    weakPlayOut(player, dealOf(rulesOf(variant), String(number)), twister(BigInt(number))).won;
  return range(deal, games).filter(wins).length;
}

export function scoredGame({ variant, player, deal }: Sitting): ScoredGame {
  const game = weakGame(player, variant, deal);
  const { report } = analyseGame(game, 'quick');
  return { won: isWon(endOf(game.root).position), accuracy: report.accuracy ?? 0 };
}
