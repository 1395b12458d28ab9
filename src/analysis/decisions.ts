// Finds the tables of a game where there was a real choice to make, for a reader who wants to guess the plan.
import type { Adviser } from '../engine/adviser';
import type { Worth } from '../engine/chance';
import { cutAfter, type Stretch, viewAt } from '../game/stretch';
import { type GameNode, isUndo, lineAfter } from '../game/tree';
import { quickTurns } from '../rules/line';
import { endsPlan } from '../rules/play';
import { knownTableOf } from '../rules/view';
import { isMarked } from './verdict';

/** There is more than one plan, and either a likely one would earn a mark or the game's commentary stops here. */
function isDecision(adviser: Adviser, { start, nodes }: Stretch): boolean {
  const [best, ...others] = adviser.candidates(viewAt(start)).filter(({ moves }) => moves.length > 0);
  if (others.length === 0) return false;
  const isCommented = nodes.some(({ comments }) => comments.length > 0);
  const isBareDeal = best.moves.length === 1 && best.moves[0].kind === 'deal';
  if (isCommented && !isBareDeal) return true;
  const fallsShort = ({ chance }: Worth): boolean => isMarked((best.chance ?? 0) - (chance ?? 0));
  const { position } = start;
  return (
    others.some(fallsShort) ||
    quickTurns(position).some((move) => fallsShort(adviser.after(knownTableOf(position), move)))
  );
}

/** How many moves of the main line come before each decision. A stretch with an undo in it is passed over. */
export function decisionsIn(adviser: Adviser, root: GameNode): number[] {
  return cutAfter({ start: root, nodes: lineAfter(root) }, endsPlan)
    .filter(({ nodes }) => nodes.length > 0 && !nodes.some(isUndo))
    .filter((stretch) => isDecision(adviser, stretch))
    .map(({ start }) => start.ply);
}
