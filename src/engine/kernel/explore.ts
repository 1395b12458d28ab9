// The main search: best first, through the tables that can be reached before any new card shows.
import { Setting } from './cards';
import { STOP_DEAL, STOP_WIN, TO_DEAL, TO_MOVE, WON } from './codes';
import { evaluate } from './evaluate';
import { expand } from './expand';
import {
  canDeal,
  canGoOn,
  isStranded,
  offerTurn,
  schedule,
  scheduleUnvalued,
  scoreOf,
  takeNext,
  valueCanWait,
} from './frontier';
import { NO_NODE, nodeAt, ROOT, Tree } from './node';
import { offer, Offers } from './offers';

const TIDINESS_PER_SUIT_JOIN: f32 = 0.2;

/** The best nodes so far on which the player is still to move. */
export class Best {
  static table: i32 = ROOT;
  static pastSet: i32 = NO_NODE;
  /** The best when suit joins count for much. They are what outlasts a deal. */
  static tidy: i32 = ROOT;
  static tidiness: f32 = 0;
}

export function resetBest(): void {
  Best.table = ROOT;
  Best.pastSet = NO_NODE;
  Best.tidy = ROOT;
  Best.tidiness = -Infinity;
}

function keepIfBest(index: i32): void {
  const node = nodeAt(index);
  const score = scoreOf(index);
  if (score > scoreOf(Best.table)) Best.table = index;
  if (node.sets > 0 && (Best.pastSet == NO_NODE || score > scoreOf(Best.pastSet))) Best.pastSet = index;
  const tidiness = score + TIDINESS_PER_SUIT_JOIN * <f32>node.suitJoins;
  if (tidiness > Best.tidiness) {
    Best.tidiness = tidiness;
    Best.tidy = index;
  }
}

function valueAndSchedule(index: i32): void {
  nodeAt(index).value = evaluate(nodeAt(index), TO_MOVE);
  keepIfBest(index);
  schedule(index);
}

/** Spends `budget`, or up to `limit` while there is no offer. A win ends it at once. */
export function explore(budget: i32, limit: i32, flags: i32): void {
  while (canGoOn(Offers.count > 0 ? budget : limit)) {
    const parent = takeNext();
    if (!nodeAt(parent).valued) {
      valueAndSchedule(parent);
      continue;
    }
    if (canDeal(nodeAt(parent)) && !nodeAt(parent).expanded) {
      offer(parent, STOP_DEAL, evaluate(nodeAt(parent), TO_DEAL));
    }
    const firstChild = Tree.size;
    expand(parent, flags);
    nodeAt(parent).expanded = true;
    for (let index = firstChild; index < Tree.size; index++) {
      const node = nodeAt(index);
      if (isStranded(node)) continue;
      if (node.cards == 0 && Setting.stock == 0) return offer(index, STOP_WIN, <f32>WON);
      if (node.turning) offerTurn(index);
      else if (valueCanWait(node)) scheduleUnvalued(index);
      else valueAndSchedule(index);
    }
  }
}
