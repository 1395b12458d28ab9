import { accuracyOf, shortfallsIn } from '../../analysis/accuracy';
import { MoveHistory } from '../../analysis/move-history';
import { judgeChoices } from '../../analysis/judge';
import { stretchesToJudge } from '../../analysis/work';
import { range } from '../../base/numbers';
import { twister } from '../../base/random';
import { adviserFor } from '../../engine/adviser';
import { endOf, type Game, lineAfter } from '../../game/tree';
import { dealOf } from '../../rules/deal';
import { isWon } from '../../rules/position';
import { rulesOf, type VariantId } from '../../rules/variant';
import { weakGame, type Weakness, weakPlayOut } from '../weak-players';

interface ProgramGame {
  readonly variant: VariantId;
  readonly player: Weakness;
  readonly deal: number;
}

export interface ScoredGame {
  readonly won: boolean;
  readonly accuracy: number;
}

/** How many of `games` deals in a row the player wins. */
export function winsOfPlayer({ variant, player, deal, games }: ProgramGame & { games: number }): number {
  const wins = (number: number): boolean =>
    weakPlayOut(player, dealOf(rulesOf(variant), String(number)), twister(BigInt(number))).won;
  return range(deal, games).filter(wins).length;
}

/** The accuracy that a review gives, without the cost of its reasons and notes. */
function accuracyIn({ root }: Game): number | null {
  const played = stretchesToJudge(new MoveHistory(root, lineAfter(root))).filter(({ nodes }) => nodes.length > 0);
  return accuracyOf(played.flatMap((stretch) => shortfallsIn(judgeChoices(adviserFor('quick'), stretch))));
}

export function scoredGame({ variant, player, deal }: ProgramGame): ScoredGame {
  const game = weakGame(player, variant, deal);
  return { won: isWon(endOf(game.root).position), accuracy: accuracyIn(game) ?? 0 };
}
