// The kernel's two questions about the loaded table. No hidden card is guessed for either.
import { Setting } from './cards';
import { STOP_NONE, STOP_SET, STOP_WIN, TO_MOVE, TO_TURN } from './codes';
import { evaluate } from './evaluate';
import { EVERY_SPLIT, expand, USUAL_MOVES } from './expand';
import { Best, explore, resetBest } from './explore';
import { begin, canGoOn, hasRoomForDeal, isStranded, reopen, schedule, scoreOf, takeNext } from './frontier';
import { NO_NODE, nodeAt, ROOT, Tree } from './node';
import { offer, offerAt, Offers } from './offers';
import { prepareDeal } from './prepare-deal';
import { queueIsEmpty } from './queue';
import { stakeShare } from './stake';

/** A search that goes on grows by this part of itself at a time. */
const GROWTH_DIVISOR = 4;
/** The tables of families cannot grow, so they are sized for a search that earns this part of its stake. */
const USUAL_STAKE_DIVISOR = 8;

let triedEveryTable = false;

export function exhausted(): bool {
  return triedEveryTable;
}

function hasWin(): bool {
  return Offers.count > 0 && offerAt(Offers.best).stop == STOP_WIN;
}

/** Spends `budget`, and then more for as long as the search has earned a larger share of `stake`. Gives what it earned. */
function exploreByStake(budget: i32, stake: i32, limit: i32, flags: i32): i32 {
  let earned = budget;
  explore(earned, Setting.stock > 0 ? earned : limit, flags);
  while (stake > earned && !hasWin() && (Setting.stock == 0 || hasRoomForDeal())) {
    const next = earned + 1 + earned / GROWTH_DIVISOR;
    if (<f32>stake * stakeShare() < <f32>next) break;
    earned = next;
    explore(earned, earned, flags);
  }
  return earned;
}

/**
 * Lists places to stop, and always at least one. It spends from `budget` to `stake`, or up to `limit` while there is
 * nowhere to stop and no row to deal. Splits seldom pay, so they get only what the usual moves leave, unless the search
 * is `thorough`.
 */
export function search(budget: i32, stake: i32, limit: i32, thorough: bool): void {
  resetBest();
  begin(max(budget, stake / USUAL_STAKE_DIVISOR), TO_MOVE);
  let earned = exploreByStake(budget, stake, limit, thorough ? EVERY_SPLIT : USUAL_MOVES);
  triedEveryTable = queueIsEmpty();
  if (triedEveryTable && !thorough && !hasWin()) {
    reopen();
    earned = exploreByStake(earned, stake, earned, EVERY_SPLIT);
  }
  if (Setting.stock > 0) prepareDeal(earned);
  if (Offers.count > 0) return;
  if (Best.pastSet != NO_NODE) offer(Best.pastSet, STOP_SET, nodeAt(Best.pastSet).value);
  else offer(Best.table, STOP_NONE, nodeAt(Best.table).value);
}

/** The value of a table with a card about to turn, after the best moves that are open whatever that card is. */
export function valueBeforeTurn(budget: i32): f32 {
  begin(budget, TO_TURN);
  const turning = nodeAt(ROOT).turning;
  let best = ROOT;
  while (canGoOn(budget)) {
    const firstChild = Tree.size;
    expand(takeNext(), USUAL_MOVES);
    for (let index = firstChild; index < Tree.size; index++) {
      const node = nodeAt(index);
      if (isStranded(node) || node.turning != turning) continue;
      node.value = evaluate(node, TO_TURN);
      if (scoreOf(index) > scoreOf(best)) best = index;
      schedule(index);
    }
  }
  return nodeAt(best).value;
}
