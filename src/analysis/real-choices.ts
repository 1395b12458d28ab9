// Finds the tables of a game where there was a real choice to make, for a reader who wants to guess the plan.
import type { Adviser } from '../engine/adviser';
import { cutAfter } from '../game/stretch';
import { type GameNode, isUndo, lineAfter } from '../game/tree';
import type { Sight } from '../method/method';
import { movesToNewCard } from '../rules/line';
import type { Move } from '../rules/move';
import { endsPlan, movesIn } from '../rules/play';
import { Decision } from './decision';
import { markIn } from './mark';

export interface RealChoice {
  /** How many moves of the main line come before it. */
  readonly ply: number;
  /** A line within sight that earns no mark. */
  readonly solution: readonly Move[];
}

/** A choice is real where a hasty turn would earn a mark, or a hasty deal where there is no turn in one move. */
function solutionAt(decision: Decision, sight: Sight): Move[] | undefined {
  const hasty = movesToNewCard(decision.start);
  const turns = hasty.filter(({ kind }) => kind !== 'deal');
  for (const move of turns.length > 0 ? turns : hasty) {
    const mark = markIn(decision, [move], decision.worthOf([move]), { sight });
    if (mark) return movesIn(mark.steps);
  }
  return undefined;
}

/** A stretch with an undo in it is passed over. */
export function realChoicesIn(adviser: Adviser, root: GameNode, sight: Sight): RealChoice[] {
  return cutAfter({ start: root, nodes: lineAfter(root) }, endsPlan)
    .filter(({ nodes }) => nodes.length > 0 && !nodes.some(isUndo))
    .flatMap(({ start }) => {
      const solution = solutionAt(new Decision(adviser, start.position), sight);
      return solution ? [{ ply: start.ply, solution }] : [];
    });
}
