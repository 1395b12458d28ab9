// What the kernel's searches share: which nodes are worth having, and the order in which they are expanded.
import { Setting } from './cards';
import { STOP_DEAL, TO_TURN } from './codes';
import { evaluate, Evaluator, suitJoinsOf } from './evaluate';
import { Node, nodeAt, pileIn, ROOT, Tree, treeNearlyFull } from './node';
import { MOVE_COST, offer, offerAt, Offers, resetOffers } from './offers';
import { pilesNearlyFull } from './pile-store';
import { enqueue, queueIsEmpty, resetQueue } from './queue';
import { survey, totals } from './survey';
import { resetVisited, visit } from './visited';

// All in log-odds. Tables that differ by reversible moves are worth the same, so a search led by the value alone
// would wander. A table's promise is its value plus a little for each suit join, which gives the search a slope.
export const PROMISE_PER_SUIT_JOIN: f32 = 0.1;
const DELAY_PER_MOVE: f32 = 0.005;
/** A table with a pile that has not been met goes sooner. */
const NEW_PILE_BONUS: f32 = 0.2;
/** A table is stale, and goes last, unless it beats by this margin the best table on which one of its piles was met. */
const NOVELTY_MARGIN: f32 = 0.07;
const STALE_DELAY: f32 = 3;

export function hasRoom(): bool {
  return !treeNearlyFull() && !pilesNearlyFull();
}

/** Is there a node to expand, with budget and memory left for it? */
export function canGoOn(budget: i32): bool {
  return !queueIsEmpty() && Evaluator.count < budget && hasRoom();
}

/** A node's value, less the cost of the moves to it. */
export function scoreOf(index: i32): f32 {
  return nodeAt(index).value - MOVE_COST * <f32>nodeAt(index).cost;
}

/** Records a table's promise in its piles. Returns the most by which it beat the promise that one of them had. */
function recordPromise(node: Node, promise: f32): f32 {
  let lead: f32 = -Infinity;
  for (let column = 0; column < Setting.columns; column++) {
    const pile = pileIn(node, column);
    const gain = promise - pile.bestPromise;
    if (gain > lead) lead = gain;
    if (gain > 0) pile.bestPromise = promise;
  }
  return lead;
}

function noveltyBonus(lead: f32): f32 {
  if (lead == Infinity) return NEW_PILE_BONUS;
  return lead > NOVELTY_MARGIN ? 0 : -STALE_DELAY;
}

/** Queues the node last surveyed, which must have its value. */
export function schedule(index: i32): void {
  const node = nodeAt(index);
  const promise = node.value + PROMISE_PER_SUIT_JOIN * <f32>suitJoinsOf(node);
  const lead = recordPromise(node, promise);
  enqueue(index, promise + noveltyBonus(lead) - DELAY_PER_MOVE * <f32>node.cost);
}

/** Surveys a new node, and notes its gaps. */
export function inspect(node: Node): void {
  survey(node);
  node.gaps = totals().gaps;
}

/** Has a set left the node last surveyed with too few cards ever to deal on? */
export function isStranded(node: Node): bool {
  return node.sets > 0 && Setting.stock > 0 && !Setting.dealOverEmpty && <i32>totals().cards < Setting.columns;
}

export function canDeal(node: Node): bool {
  return Setting.stock > 0 && (Setting.dealOverEmpty || node.gaps == 0);
}

/** Offers the node last surveyed, on which a card is about to turn. */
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
}

/** Starts a search from the loaded table, which is valued in this mode. */
export function begin(budget: i32, mode: i32): void {
  const root = nodeAt(ROOT);
  Tree.size = 1;
  Evaluator.count = 0;
  resetOffers();
  clearFrontier(budget);
  inspect(root);
  visit(root.hash);
  root.value = evaluate(root, mode);
  schedule(ROOT);
}
