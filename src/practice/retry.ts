import type { Why } from '../analysis/types';
import { readLine } from '../formats/read-line';
import type { GameNode } from '../game/tree';
import { movesIn } from '../rules/play';
import { BEST_PLAN } from './goal';
import type { Question } from './question';

/** A second go at a marked move, from the table where both lines of its reason start. */
export const retryOf = (from: GameNode, { steps, played, sight }: Why): Omit<Question, 'id' | 'task'> => ({
  from,
  goal: BEST_PLAN,
  sight,
  solution: readLine(from.position, movesIn(steps)),
  played: readLine(from.position, played),
  praiseFor: () => 'Well found: that is the line to learn.',
});
