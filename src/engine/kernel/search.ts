// The kernel's two questions about the loaded table. No hidden card is guessed for either.
import { Setting } from './cards';
import { STOP_NONE, STOP_SET, TO_MOVE, TO_TURN } from './codes';
import { evaluate } from './evaluate';
import { EVERY_SPLIT, expand, SPLIT_ONTO_CARDS, USUAL_MOVES } from './expand';
import { Best, explore, resetBest } from './explore';
import { begin, canGoOn, inspect, isStranded, schedule, scoreOf } from './frontier';
import { NO_NODE, nodeAt, ROOT, Tree } from './node';
import { offer, Offers } from './offers';
import { prepareDeal } from './prepare-deal';
import { dequeue, queueIsEmpty } from './queue';
import { totals } from './survey';

let triedEveryTable = false;

export function exhausted(): bool {
  return triedEveryTable;
}

/** With no row left to deal, a split may be the only way on. */
function movesToTry(thorough: bool): i32 {
  if (thorough) return EVERY_SPLIT;
  return Setting.stock == 0 ? SPLIT_ONTO_CARDS : USUAL_MOVES;
}

/**
 * Lists places to stop, and always at least one. It spends `budget` evaluations, or up to `limit` while there is
 * nowhere to stop and no row to deal. `thorough` tries every split.
 */
export function search(budget: i32, limit: i32, thorough: bool): void {
  resetBest();
  begin(budget, TO_MOVE);
  explore(budget, Setting.stock > 0 ? budget : limit, movesToTry(thorough));
  triedEveryTable = queueIsEmpty();
  if (Setting.stock > 0) prepareDeal(budget);
  if (Offers.count > 0) return;
  if (Best.pastSet != NO_NODE) offer(Best.pastSet, STOP_SET, nodeAt(Best.pastSet).value);
  else offer(Best.table, STOP_NONE, nodeAt(Best.table).value);
}

/** The value of a table with a card about to turn, after the best moves that are open whatever that card is. */
export function valueBeforeTurn(budget: i32): f32 {
  begin(budget, TO_TURN);
  const turning = totals().turning;
  let best = ROOT;
  while (canGoOn(budget)) {
    const firstChild = Tree.size;
    expand(dequeue(), USUAL_MOVES);
    for (let index = firstChild; index < Tree.size; index++) {
      const node = nodeAt(index);
      inspect(node);
      if (isStranded(node) || totals().turning != turning) continue;
      node.value = evaluate(node, TO_TURN);
      if (scoreOf(index) > scoreOf(best)) best = index;
      schedule(index);
    }
  }
  return nodeAt(best).value;
}
