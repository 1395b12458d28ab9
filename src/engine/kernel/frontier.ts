// What the kernel's searches share: which nodes are worth having, and the queue in which they wait.
import { Setting } from './cards';
import { STOP_DEAL, TO_TURN } from './codes';
import { evaluate, Evaluator } from './evaluate';
import { familyOf, floorOf, resetFamilies } from './families';
import { MOST_NODES } from './memory';
import { Node, nodeAt, pileIn, ROOT, Tree, treeNearlyFull } from './node';
import { countFacts, resetFacts } from './novelty';
import { MOVE_COST, offer, offerAt, Offers, resetOffers } from './offers';
import { pilesHalfFull, pilesNearlyFull } from './pile-store';
import { priorityOf, rateUnvalued, rateValued } from './priority';
import { dequeue, enqueue, isBelowTop, queueIsEmpty, resetQueue } from './queue';
import { resetVisited, visit } from './visited';

/** A node is not queued again for falling behind the next by less than this, in log-odds. */
const ORDER_SLACK: f32 = 0.15;

export function hasRoom(): bool {
  return !treeNearlyFull() && !pilesNearlyFull();
}

/** A deal is prepared last, and needs memory of its own. */
export function hasRoomForDeal(): bool {
  return Tree.size < MOST_NODES / 2 && !pilesHalfFull();
}

/** The budget used so far. A table costs one unit: a quarter to make it, and the rest to value it. */
export function spent(): i32 {
  return (Tree.size + 3 * Evaluator.count) / 4;
}

/** Is there a node to expand, with budget and memory left for it? */
export function canGoOn(budget: i32): bool {
  return !queueIsEmpty() && spent() < budget && hasRoom();
}

/** A node's value, less the cost of the moves to it. */
export function scoreOf(index: i32): f32 {
  return nodeAt(index).value - MOVE_COST * <f32>nodeAt(index).cost;
}

/** Queues a node that has its value. */
export function schedule(index: i32): void {
  const node = nodeAt(index);
  node.valued = true;
  // Its other piles were its parent's.
  pileIn(node, node.from).valued = true;
  pileIn(node, node.to).valued = true;
  rateValued(node);
  enqueue(index, priorityOf(node));
}

/** A table with no more suit joins than its family's leader is seldom better, so its value can wait for its turn. */
export function valueCanWait(node: Node): bool {
  const family = familyOf(node);
  return family.hasLeader && node.suitJoins <= family.suitJoins;
}

export function scheduleUnvalued(index: i32): void {
  const node = nodeAt(index);
  node.valued = false;
  rateUnvalued(node);
  enqueue(index, priorityOf(node));
}

/** Queues again every node that has been expanded, so that more kinds of move can be tried from it. */
export function reopen(): void {
  for (let index = 0; index < Tree.size; index++) if (nodeAt(index).expanded) enqueue(index, priorityOf(nodeAt(index)));
}

/** Takes the node whose turn it is. Priorities fall while nodes wait, so the first in the queue may have to go back. */
export function takeNext(): i32 {
  let index = dequeue();
  let priority = priorityOf(nodeAt(index));
  while (isBelowTop(priority + ORDER_SLACK)) {
    enqueue(index, priority);
    index = dequeue();
    priority = priorityOf(nodeAt(index));
  }
  const node = nodeAt(index);
  if (node.valued) {
    floorOf(node).expansions++;
    familyOf(node).expansions++;
    countFacts(node);
  }
  return index;
}

/** Has a set left the table with too few cards ever to deal on? */
export function isStranded(node: Node): bool {
  return node.sets > 0 && Setting.stock > 0 && !Setting.dealOverEmpty && <i32>node.cards < Setting.columns;
}

export function canDeal(node: Node): bool {
  return Setting.stock > 0 && (Setting.dealOverEmpty || node.gaps == 0);
}

/** Offers a node on which a card is about to turn. */
export function offerTurn(index: i32): void {
  const node = nodeAt(index);
  let column = 0;
  while (!pileIn(node, column).turning) column++;
  offer(index, column, evaluate(node, TO_TURN));
}

export function bestOfferDeals(): bool {
  return Offers.count > 0 && offerAt(Offers.best).stop == STOP_DEAL;
}

/** Forgets which tables were met and which were waiting. The tree and its offers stay. */
export function clearFrontier(budget: i32): void {
  resetVisited(budget);
  resetQueue();
  resetFamilies(budget);
  resetFacts();
}

/** Starts a search from the loaded table, which is valued in this mode. */
export function begin(budget: i32, mode: i32): void {
  const root = nodeAt(ROOT);
  Tree.size = 1;
  Evaluator.count = 0;
  resetOffers();
  clearFrontier(budget);
  for (let column = 0; column < Setting.columns; column++) pileIn(root, column).valued = true;
  visit(root.hash);
  root.value = evaluate(root, mode);
  schedule(ROOT);
}
