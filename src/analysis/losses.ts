// Shares a decision's loss among its moves. A table is worth at least as much as any that the player went on to reach
// from it, and as much as the one before if the move between can be taken straight back. So parking and shuffling cost
// nothing, and the loss falls where the worth drops for good.
import type { Worth } from '../engine/chance';
import { wayBack } from '../engine/plan/line';
import type { Plan } from '../engine/plan/plan';
import { sameMove } from '../rules/move';
import { higher, lower, type PlayedDecision } from './decision';
import type { Mark } from './mark';
import { isMarked } from './verdict';

export interface Loss {
  /** Win chance given up. */
  loss: number;
  /** The same in the network's log-odds, which stay telling when the game is all but won or lost. */
  shortfall: number;
}

/** Before each move, and after the last. */
function worthsAlong({ decision, nodes, moves, end }: PlayedDecision, plans: readonly Plan[], mark?: Mark): Worth[] {
  const leavesPlan = moves.map((move, at) => !(plans[at].moves.length > 0 && sameMove(plans[at].moves[0], move)));
  const lasts = leavesPlan.map((leaves, at) => leaves && !wayBack(moves[at], nodes[at]));
  const lastDrop = [lasts, leavesPlan].map((each) => each.lastIndexOf(true)).find((at) => at >= 0) ?? moves.length - 1;
  const worths = [...moves.map((_, at) => (at > lastDrop ? end : decision.rescaled(plans[at]))), end];
  if (mark) worths[mark.index] = higher(worths[mark.index], mark.worth);
  for (let at = moves.length - 1; at >= 0; at--) worths[at] = higher(worths[at], worths[at + 1]);
  worths[0] = decision.opening;
  for (let at = 1; at <= lastDrop; at++)
    worths[at] = lasts[at - 1] ? lower(worths[at], worths[at - 1]) : worths[at - 1];
  return worths;
}

function moveLoss(from: Loss, to: Loss, share = 1): void {
  const [loss, shortfall] = [from.loss * share, from.shortfall * share];
  Object.assign(from, { loss: from.loss - loss, shortfall: from.shortfall - shortfall });
  Object.assign(to, { loss: to.loss + loss, shortfall: to.shortfall + shortfall });
}

/** For each move. A marked move bears at least what its line wins back, though a deeper line may have outlasted it. */
export function lossesIn(played: PlayedDecision, plans: readonly Plan[], mark?: Mark): Loss[] {
  const worths = worthsAlong(played, plans, mark);
  const losses = played.moves.map((_, at) => ({
    loss: (worths[at].chance ?? 0) - (worths[at + 1].chance ?? 0),
    shortfall: worths[at].value - worths[at + 1].value,
  }));
  // Drops too small to stand alone are mostly the search's noise: they go to the move that is most at fault.
  const worst = mark ? losses[mark.index] : losses.toSorted((a, b) => b.loss - a.loss || b.shortfall - a.shortfall)[0];
  for (const each of losses) if (each !== worst && !isMarked(each.loss)) moveLoss(each, worst);
  for (const later of mark ? losses.slice(mark.index + 1) : []) {
    const lacking = (mark?.gain ?? 0) - worst.loss;
    if (later.loss > 0 && lacking > 0) moveLoss(later, worst, Math.min(1, lacking / later.loss));
  }
  return losses;
}
