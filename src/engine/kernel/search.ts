// Best-first search of the known table for the best place to stop. No hidden card is guessed.
import { evaluate, Judge, survey, totals } from './evaluate';
import { Game } from './game';
import { forgetVisits, pilesNearlyFull } from './intern';
import { expand, ONLY_FILLS, SPLIT_INTO_GAPS, SPLIT_ONTO_CARDS } from './moves';
import { TO_DEAL, TO_MOVE, TO_TURN } from './network';
import { addChild, Node, nodeAt, pileIn, Tree, treeNearlyFull } from './node';
import { DEAL, MOVE_COST, offer, offerAt, Offers, resetOffers, SET, TIDY, WIN, WON } from './offers';
import { dequeue, enqueue, queueIsEmpty, resetQueue } from './queue';
import { firstVisit, resetSeen } from './seen';

// The order of the search, in log-odds. Tables that differ by reversible moves are worth the same, so the value alone
// would wander: suit joins give it a slope, and a table made only of columns already met on tables as good goes last.
const PER_SUIT_JOIN: f32 = 0.1;
const PER_MOVE: f32 = 0.005;
const NEW_COLUMN: f32 = 0.2;
const NOVELTY_MARGIN: f32 = 0.07;
const STALE: f32 = 3;
/** A deal is worth preparing unless some turn comes this close to the best table found. */
const DEAL_MARGIN: f32 = 0.1;
const PER_GAP_TO_FILL: f32 = 0.3;

export class Outcome {
  /** Every table within reach was tried. */
  static exhausted: bool = false;
}

let bestTable = 0;
let bestPastSet = 0;
let tidiest = 0;

function hasRoom(): bool {
  return !treeNearlyFull() && !pilesNearlyFull();
}

function worth(index: i32): f32 {
  return nodeAt(index).value - MOVE_COST * <f32>nodeAt(index).cost;
}

function priority(node: Node): f32 {
  const guide = node.value + PER_SUIT_JOIN * <f32>(totals().suitJoins + 12 * node.sets);
  let lead: f32 = -Infinity;
  for (let column = 0; column < Game.columns; column++) {
    const pile = pileIn(node, column);
    const gain = guide - pile.bestSeen;
    if (gain > lead) lead = gain;
    if (gain > 0) pile.bestSeen = guide;
  }
  const novelty = lead == Infinity ? NEW_COLUMN : lead > NOVELTY_MARGIN ? <f32>0 : -STALE;
  return guide + novelty - PER_MOVE * <f32>node.cost;
}

/** Surveys a new node, and says whether it is worth having: a set must leave enough cards to deal on. */
function admit(node: Node): bool {
  survey(node);
  node.gaps = totals().gap;
  return node.sets == 0 || Game.stock == 0 || Game.dealOverEmpty || <i32>totals().cards >= Game.columns;
}

function turningColumn(node: Node): i32 {
  let column = 0;
  while (!pileIn(node, column).turning) column++;
  return column;
}

function canDeal(node: Node): bool {
  return Game.stock > 0 && (Game.dealOverEmpty || node.gaps == 0);
}

function restart(budget: i32): void {
  resetSeen(budget);
  resetQueue();
}

function explore(budget: i32, limit: i32, options: i32): void {
  let tidiestGuide: f32 = -Infinity;
  while (!queueIsEmpty() && Judge.evaluations < (Offers.count ? budget : limit) && hasRoom()) {
    const parent = dequeue();
    if (canDeal(nodeAt(parent))) {
      survey(nodeAt(parent));
      offer(parent, DEAL, evaluate(nodeAt(parent), TO_DEAL));
    }
    let index = Tree.size;
    for (expand(parent, options); index < Tree.size; index++) {
      const node = nodeAt(index);
      if (!admit(node)) continue;
      if (totals().cards == 0 && Game.stock == 0) return offer(index, WIN, WON);
      if (totals().turning) {
        offer(index, turningColumn(node), evaluate(node, TO_TURN));
        continue;
      }
      node.value = evaluate(node, TO_MOVE);
      if (worth(index) > worth(bestTable)) bestTable = index;
      if (node.sets && (!bestPastSet || worth(index) > worth(bestPastSet))) bestPastSet = index;
      const guide = worth(index) + 2 * PER_SUIT_JOIN * <f32>(totals().suitJoins + 12 * node.sets);
      if (guide > tidiestGuide) {
        tidiestGuide = guide;
        tidiest = index;
      }
      enqueue(index, priority(node));
    }
  }
}

/** Values the nodes from `first` on as tables to deal on, and returns the best, or -1. */
function weighForDeal(first: i32): i32 {
  let best = -1;
  for (let index = first; index < Tree.size; index++) {
    const node = nodeAt(index);
    if (!admit(node)) continue;
    if (totals().turning) {
      offer(index, turningColumn(node), evaluate(node, TO_TURN));
      continue;
    }
    node.value = evaluate(node, TO_DEAL);
    if (canDeal(node)) offer(index, DEAL, node.value);
    else node.value -= PER_GAP_TO_FILL * <f32>node.gaps;
    enqueue(index, priority(node));
    if (node.gaps < nodeAt(node.parent).gaps && (best < 0 || worth(index) > worth(best))) best = index;
  }
  return best;
}

/** Fills the empty columns one by one, so that a deal is on offer however little budget is left. */
function fillGaps(seed: i32): void {
  if (!firstVisit(nodeAt(seed).hash)) return;
  let index = Tree.size;
  addChild(seed);
  weighForDeal(index);
  while (index >= 0 && nodeAt(index).gaps && hasRoom()) {
    const first = Tree.size;
    expand(index, ONLY_FILLS | SPLIT_INTO_GAPS);
    index = weighForDeal(first);
  }
}

/** A second search, from the best tables of the first, on the value of dealing. */
function prepareDeal(budget: i32): void {
  const dealsNow = Offers.count > 0 && offerAt(Offers.best).kind == DEAL;
  if (Offers.count > 0 && !dealsNow && worth(bestTable) < Offers.bestScore + DEAL_MARGIN) return;
  const stop = Judge.evaluations + (Offers.count == 0 || dealsNow ? budget >> 1 : budget >> 3);
  restart(budget);
  forgetVisits();
  if (dealsNow) fillGaps(offerAt(Offers.best).node);
  fillGaps(bestTable);
  fillGaps(tidiest);
  if (Offers.count == 0) fillGaps(0);
  while (!queueIsEmpty() && Judge.evaluations < stop && hasRoom()) {
    const first = Tree.size;
    expand(dequeue(), SPLIT_INTO_GAPS | SPLIT_ONTO_CARDS);
    weighForDeal(first);
  }
}

function begin(budget: i32, mode: i32): void {
  const root = nodeAt(0);
  Tree.size = 1;
  Judge.evaluations = bestTable = bestPastSet = tidiest = 0;
  resetOffers();
  restart(budget);
  admit(root);
  firstVisit(root.hash);
  root.value = evaluate(root, mode);
  enqueue(0, priority(root));
}

/** Spends `budget` evaluations, or up to `limit` while there is nowhere to stop. `thorough` tries every split. */
export function search(budget: i32, limit: i32, thorough: bool): void {
  begin(budget, TO_MOVE);
  const splits = thorough ? SPLIT_INTO_GAPS | SPLIT_ONTO_CARDS : Game.stock == 0 ? SPLIT_ONTO_CARDS : 0;
  explore(budget, Game.stock ? budget : limit, splits);
  Outcome.exhausted = queueIsEmpty();
  if (Game.stock) prepareDeal(budget);
  if (Offers.count > 0) return;
  if (bestPastSet) offer(bestPastSet, SET, nodeAt(bestPastSet).value);
  else offer(bestTable, TIDY, nodeAt(bestTable).value);
}

/** The value of a table with a card about to turn, given the best moves that are open whatever that card is. */
export function settle(budget: i32): f32 {
  begin(budget, TO_TURN);
  const turning = totals().turning;
  while (!queueIsEmpty() && Judge.evaluations < budget && hasRoom()) {
    let index = Tree.size;
    for (expand(dequeue(), 0); index < Tree.size; index++) {
      const node = nodeAt(index);
      if (!admit(node) || totals().turning != turning) continue;
      node.value = evaluate(node, TO_TURN);
      if (worth(index) > worth(bestTable)) bestTable = index;
      enqueue(index, priority(node));
    }
  }
  return nodeAt(bestTable).value;
}
