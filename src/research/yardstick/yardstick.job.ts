import { accuracyOf, shortfallsIn } from '../../analysis/accuracy';
import { MoveHistory } from '../../analysis/move-history';
import { judgeChoices } from '../../analysis/judge';
import { stretchesToJudge } from '../../analysis/stretches-to-judge';
import { adviserFor } from '../../engine/adviser';
import { endOf, type Game, lineAfter } from '../../game/tree';
import { isWon } from '../../rules/position';
import type { VariantId } from '../../rules/variant';
import { weakGame, type Weakness } from '../weak-players';

interface ProgramGame {
  readonly variant: VariantId;
  readonly player: Weakness;
  readonly deal: number;
}

export interface ScoredGame {
  readonly won: boolean;
  readonly accuracy: number;
}

export const programWins = ({ variant, player, deal }: ProgramGame): boolean =>
  isWon(endOf(weakGame(player, variant, deal).root).position);

/** The accuracy that a review gives, without the cost of its reasons and notes. */
function accuracyIn({ root }: Game): number | null {
  const played = stretchesToJudge(new MoveHistory(root, lineAfter(root))).filter(({ nodes }) => nodes.length > 0);
  return accuracyOf(played.flatMap((stretch) => shortfallsIn(judgeChoices(adviserFor('quick'), stretch))));
}

export function scoredGame({ variant, player, deal }: ProgramGame): ScoredGame {
  const game = weakGame(player, variant, deal);
  return { won: isWon(endOf(game.root).position), accuracy: accuracyIn(game) ?? 0 };
}
