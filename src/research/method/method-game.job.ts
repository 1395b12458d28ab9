import { playOut } from '../../api/play-out';
import type { Method, Sight } from '../../method/method';
import { Player } from '../../method/plan';
import { countsOf } from '../../rules/counts';
import { dealOf } from '../../rules/deal';
import { rulesOf, type VariantId } from '../../rules/variant';

export interface MethodGame {
  readonly variant: VariantId;
  readonly deal: number;
  readonly sight: Sight;
  readonly method: Method;
}

/** `progress` runs from 0 to 1, by the cards turned and the suit joins made. It tells lost games apart. */
export function methodGame({ variant, deal, sight, method }: MethodGame): { won: boolean; progress: number } {
  const start = dealOf(rulesOf(variant), String(deal));
  const { won, end } = playOut(new Player(sight, method), start);
  const [first, last] = [countsOf(start), countsOf(end)];
  const turned = 1 - last['hidden-cards'] / first['hidden-cards'];
  return { won, progress: (turned + last['suit-joins'] / (48 * start.rules.packs)) / 2 };
}
