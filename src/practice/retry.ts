import type { Why } from '../analysis/types';
import { readLine } from '../formats/read-line';
import type { GameNode } from '../game/tree';
import { lossPoints, pointsText } from '../wording/loss-words';
import { BEST_PLAN } from './goal';
import type { Question } from './question';
import { movesIn } from '../rules/play';

/** A second go at a marked move, from the table where both lines of its reason start. */
export function retryOf(from: GameNode, { steps, played, best, winChance }: Why): Omit<Question, 'id' | 'task'> {
  const more = lossPoints((best?.winChance ?? 0) - (winChance ?? 0));
  const harder = more > 0 ? ` A harder line gains ${pointsText(more)} more.` : '';
  return {
    from,
    goal: BEST_PLAN,
    solution: readLine(from.position, movesIn(steps)),
    played: readLine(from.position, played),
    praiseFor: () => `Well found: that is the line to learn.${harder}`,
  };
}
