// Adds a node's children to the tree. A move here carries a whole run, or swaps the tails of two.
// What counts as enough room must never exceed what `carry` in the rules can do.
import { Game, liftTogether, parentRank, rank, sameSuit } from './game';
import { BASE, cardHash, hashWithout, joinedHash, joinedPile, scramble } from './intern';
import { addChild, Node, nodeAt, pileIn, setPile } from './node';
import { cardAt, Pile, topCard } from './pile';
import { firstVisit } from './seen';

/** Which splits of a suit to try, beyond those onto the same suit. */
export const SPLIT_ONTO_CARDS = 1;
export const SPLIT_INTO_GAPS = 2;
/** Only moves that fill an empty column. */
export const ONLY_FILLS = 4;

/** For each rank, a mask of the columns that end in it. */
const BY_TOP = memory.data(32, 16);
let gaps = 0;

function endingIn(rank: i32): i32 {
  return load<u16>(BY_TOP + (rank << 1));
}

function place(node: Node, column: i32, pile: Pile): void {
  while (pile.endsInSet) {
    node.sets++;
    pile = joinedPile(joinedHash(pile, pile.size - 13, pile, 0), pile, pile.size - 13, pile, 0);
  }
  node.hash += pile.key - pileIn(node, column).key;
  setPile(node, column, pile);
}

function addMove(parent: i32, from: i32, to: i32, count: i32, back: i32, fromHash: u64, toHash: u64, cost: i32): void {
  const node = nodeAt(parent);
  const source = pileIn(node, from),
    target = pileIn(node, to);
  if (!firstVisit(node.hash - source.key - target.key + scramble(fromHash) + scramble(toHash))) return;
  const child = addChild(parent);
  child.from = <u8>from;
  child.to = <u8>to;
  child.count = <u8>count;
  child.back = <u8>back;
  child.cost += <u16>cost;
  place(child, from, joinedPile(fromHash, source, source.size - count, target, back));
  place(child, to, joinedPile(toHash, target, target.size - back, source, count));
}

function addCarries(parent: i32, from: i32, gapTargets: i32, options: i32): void {
  const node = nodeAt(parent);
  const pile = pileIn(node, from);
  const others = ~(1 << from);
  let restHash = pile.hash,
    runHash: u64 = 0,
    power: u64 = 1;
  // Spare cards cut the run into loads, each of which must pass through the empty columns by itself.
  let blocks = 1,
    load = 1,
    heaviest = 1;
  for (let count = 1, most = min(pile.topRun, 13); count <= most; count++) {
    const index = pile.size - count;
    const card = cardAt(pile, index);
    if (count > 1 && !liftTogether(card, cardAt(pile, index + 1))) {
      blocks++;
      load = endingIn(rank(card)) & others ? 1 : load + 1;
      heaviest = max(heaviest, load);
      if (heaviest > 1 << gaps) return;
    }
    restHash = hashWithout(restHash, card);
    runHash += cardHash(card) * power;
    power *= BASE;

    const splits = count < pile.topRun && sameSuit(cardAt(pile, index - 1), card);
    let targets = options & ONLY_FILLS ? 0 : endingIn(parentRank(card)) & others;
    if (heaviest * 2 <= 1 << gaps && (!splits || options & SPLIT_INTO_GAPS)) targets |= gapTargets;
    for (; targets; targets &= targets - 1) {
      const to = ctz(targets);
      const target = pileIn(node, to);
      if (splits && target.size && !sameSuit(topCard(target), card) && !(options & SPLIT_ONTO_CARDS)) continue;
      addMove(parent, from, to, count, 0, restHash, target.hash * power + runHash, 2 * blocks - 1);
    }
  }
}

function blocksFrom(pile: Pile, first: i32): i32 {
  let blocks = 1;
  for (let index = first + 1; index < pile.size; index++)
    blocks += <i32>!liftTogether(cardAt(pile, index - 1), cardAt(pile, index));
  return blocks;
}

/** Swaps that gain a suit join: one tail waits in an empty column or on a spare card while the other takes its place. */
function addSwaps(parent: i32, from: i32, to: i32): void {
  const a = pileIn(nodeAt(parent), from),
    b = pileIn(nodeAt(parent), to);
  if (!((a.looseHeads0 << 1) & b.looseEnds0) && !((b.looseHeads0 << 1) & a.looseEnds0) && !Game.wraps) return;
  for (let count = 1, most = min(a.topRun, 13); count < most; count++) {
    const aHead = cardAt(a, a.size - count),
      aUnder = cardAt(a, a.size - count - 1);
    let back = rank(aHead) - rank(topCard(b)) + 1;
    if (back < 1 && Game.wraps) back += 13;
    if (back < 1 || back >= min(b.topRun, 13)) continue;
    const bHead = cardAt(b, b.size - back),
      bUnder = cardAt(b, b.size - back - 1);
    const after = <i32>sameSuit(aUnder, bHead) + <i32>sameSuit(bUnder, aHead);
    if (after <= <i32>sameSuit(aUnder, aHead) + <i32>sameSuit(bUnder, bHead)) continue;
    const room = endingIn(rank(aUnder)) ? 1 << gaps : (1 << gaps) >> 1;
    const aBlocks = blocksFrom(a, a.size - count),
      bBlocks = blocksFrom(b, b.size - back);
    if (max(aBlocks, bBlocks) > room) continue;
    const fromHash = joinedHash(a, a.size - count, b, back),
      toHash = joinedHash(b, b.size - back, a, count);
    addMove(parent, from, to, count, back, fromHash, toHash, 4 * aBlocks + 2 * bBlocks - 3);
  }
}

export function expand(parent: i32, options: i32): void {
  const node = nodeAt(parent);
  v128.store(BY_TOP, i8x16.splat(0));
  v128.store(BY_TOP, i8x16.splat(0), 16);
  gaps = 0;
  let gapTargets = 0,
    gapKinds = 0,
    runs = 0;
  for (let column = 0; column < Game.columns; column++) {
    const pile = pileIn(node, column);
    if (pile.size) {
      const top = rank(topCard(pile));
      store<u16>(BY_TOP + (top << 1), endingIn(top) | (1 << column));
      if (pile.topRun > 1) runs |= 1 << column;
    } else if (pile.gap) {
      gaps++;
      // Empty columns are all alike, unless a short last row will reach only some of them.
      if (!(gapKinds & (1 << pile.lastRow))) gapTargets |= 1 << column;
      gapKinds |= 1 << pile.lastRow;
    }
  }
  for (let from = 0; from < Game.columns; from++) addCarries(parent, from, gapTargets, options);
  if (options & ONLY_FILLS) return;
  for (; runs; runs &= runs - 1) {
    for (let rest = runs & (runs - 1); rest; rest &= rest - 1) addSwaps(parent, ctz(runs), ctz(rest));
  }
}
