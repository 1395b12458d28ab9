import { playOut } from '../../api/play-out';
import { countOf } from '../../method/count';
import type { Method, Sight } from '../../method/method';
import { Player } from '../../method/plan';
import { dealOf } from '../../rules/deal';
import { hiddenCount } from '../../rules/position';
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
  const turned = 1 - hiddenCount(end) / hiddenCount(start);
  return { won, progress: (turned + countOf(end, { 'suit-joins': 1 }) / (48 * start.rules.packs)) / 2 };
}
