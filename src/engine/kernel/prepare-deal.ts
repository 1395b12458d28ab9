// A second search, from the best tables of the first, for the best table to deal on. The first search likes gaps,
// which must all be filled before a deal, so it would seldom get there by itself.
import { STOP_DEAL, TO_DEAL } from './codes';
import { evaluate } from './evaluate';
import { EVERY_SPLIT, expand, ONLY_INTO_GAPS, SPLIT_INTO_GAPS } from './expand';
import { Best } from './explore';
import {
  bestOfferDeals,
  canDeal,
  canGoOn,
  clearFrontier,
  hasRoom,
  isStranded,
  offerTurn,
  schedule,
  scoreOf,
  spent,
  takeNext,
} from './frontier';
import { addChild, NO_NODE, nodeAt, ROOT, Tree } from './node';
import { offer, offerAt, Offers } from './offers';
import { visit } from './visited';

/** No deal is prepared if some turn comes this close to the best table found, in log-odds. */
const TURN_MARGIN: f32 = 0.1;
/** What a gap that is still to be filled takes off a table's value. */
const PER_GAP_TO_FILL: f32 = 0.3;
// The budget is divided by one of these.
const WHEN_DEAL_IS_LIKELY = 2;
const WHEN_TURN_IS_LIKELY = 8;

/** Values and queues the nodes from `first` on as tables to deal on. Returns the best that filled a gap, if any. */
function weighForDeal(first: i32): i32 {
  let best = NO_NODE;
  for (let index = first; index < Tree.size; index++) {
    const node = nodeAt(index);
    if (isStranded(node)) continue;
    if (node.turning) {
      offerTurn(index);
      continue;
    }
    node.value = evaluate(node, TO_DEAL);
    if (canDeal(node)) offer(index, STOP_DEAL, node.value);
    else node.value -= PER_GAP_TO_FILL * <f32>node.gaps;
    schedule(index);
    const filledGap = node.gaps < nodeAt(node.parent).gaps;
    if (filledGap && (best == NO_NODE || scoreOf(index) > scoreOf(best))) best = index;
  }
  return best;
}

/** Starts from a copy of a node, and fills its gaps one by one, so that a deal is on offer on any budget. */
function seedFrom(seed: i32): void {
  const isNew = visit(nodeAt(seed).hash);
  if (!isNew) return;
  let index = Tree.size;
  addChild(seed);
  weighForDeal(index);
  while (index != NO_NODE && nodeAt(index).gaps > 0 && hasRoom()) {
    const firstChild = Tree.size;
    expand(index, ONLY_INTO_GAPS | SPLIT_INTO_GAPS);
    index = weighForDeal(firstChild);
  }
}

export function prepareDeal(budget: i32): void {
  const dealLeads = bestOfferDeals();
  const turnLeads = Offers.count > 0 && !dealLeads;
  if (turnLeads && scoreOf(Best.table) < Offers.bestScore + TURN_MARGIN) return;
  const limit = spent() + budget / (turnLeads ? WHEN_TURN_IS_LIKELY : WHEN_DEAL_IS_LIKELY);
  clearFrontier(budget);
  if (dealLeads) seedFrom(offerAt(Offers.best).node);
  seedFrom(Best.table);
  seedFrom(Best.tidy);
  if (Offers.count == 0) seedFrom(ROOT);
  while (canGoOn(limit)) {
    const firstChild = Tree.size;
    expand(takeNext(), EVERY_SPLIT);
    weighForDeal(firstChild);
  }
}
