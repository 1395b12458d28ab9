// Adds a node's children to the tree. Each is one run move away: a run is carried, or two tails are swapped.
// What counts as enough room here must never exceed what `carry` in the rules can do.
import { RANKS } from '../network/features';
import { liftTogether, parentRank, rank, sameSuit, SET_SIZE, Setting } from './cards';
import { VECTOR_BYTES } from './memory';
import { addChild, Node, nodeAt, pileIn, setPile } from './node';
import { cardAt, Pile, topCard } from './pile';
import { cardHash, HASH_BASE, hashWithout, joinedHash, joinedPile, scramble } from './pile-store';
import { visit } from './visited';

// Flags that say which moves to try. A split takes cards off their own suit, which seldom pays. With no flag, the
// only splits tried are those onto the same suit.
export const USUAL_MOVES = 0;
const SPLIT_ONTO_CARDS = 1;
export const SPLIT_INTO_GAPS = 2;
export const EVERY_SPLIT = SPLIT_ONTO_CARDS | SPLIT_INTO_GAPS;
export const ONLY_INTO_GAPS = 4;

// What is known of the node that is being expanded.
const COLUMN_MASK_BYTES = 2;
/** For each rank, a mask of the columns that end in it. */
const COLUMNS_BY_TOP = memory.data(2 * VECTOR_BYTES, 16);
/** The most blocks that its gaps let one load have. Each gap doubles it. */
let mostBlocks = 1;

function columnsEndingIn(rank: i32): i32 {
  return load<u16>(COLUMNS_BY_TOP + rank * COLUMN_MASK_BYTES);
}

/** Puts a pile in a node's column, less any sets that it ends in. */
function place(node: Node, column: i32, pile: Pile): void {
  while (pile.endsInSet) {
    const keep = pile.size - SET_SIZE;
    node.sets++;
    pile = joinedPile(joinedHash(pile, keep, pile, 0), pile, keep, pile, 0);
  }
  node.hash += pile.key - pileIn(node, column).key;
  setPile(node, column, pile);
}

/** The hashes are those of the two columns after the move, so a table met before costs no more than a look-up. */
function addMove(parent: i32, from: i32, to: i32, count: i32, back: i32, fromHash: u64, toHash: u64, cost: i32): void {
  const node = nodeAt(parent);
  const source = pileIn(node, from);
  const target = pileIn(node, to);
  const isNew = visit(node.hash - source.key - target.key + scramble(fromHash) + scramble(toHash));
  if (!isNew) return;
  const child = addChild(parent);
  child.from = <u8>from;
  child.to = <u8>to;
  child.count = <u8>count;
  child.back = <u8>back;
  child.cost += <u16>cost;
  place(child, from, joinedPile(fromHash, source, source.size - count, target, back));
  place(child, to, joinedPile(toHash, target, target.size - back, source, count));
}

/** About how many single moves carry a run: every block but one is parked first. */
function carryCost(blocks: i32): i32 {
  return 2 * blocks - 1;
}

function addCarries(parent: i32, from: i32, gapTargets: i32, flags: i32): void {
  const node = nodeAt(parent);
  const pile = pileIn(node, from);
  const otherColumns = ~(1 << from);
  // The hashes of the cards left behind and of those carried, and what carrying them multiplies a target's hash by.
  let restHash = pile.hash;
  let runHash: u64 = 0;
  let hashFactor: u64 = 1;
  // Spare cards cut the run into loads, each of which must pass through the gaps by itself.
  let blocks = 1;
  let blocksInLoad = 1;
  let heaviestLoad = 1;
  const longest = min(pile.topRun, SET_SIZE);
  for (let count = 1; count <= longest; count++) {
    const index = pile.size - count;
    const card = cardAt(pile, index);
    if (count > 1 && !liftTogether(card, cardAt(pile, index + 1))) {
      const hasSpare = (columnsEndingIn(rank(card)) & otherColumns) != 0;
      blocks++;
      blocksInLoad = hasSpare ? 1 : blocksInLoad + 1;
      heaviestLoad = max(heaviestLoad, blocksInLoad);
      if (heaviestLoad > mostBlocks) return;
    }
    restHash = hashWithout(restHash, card);
    runHash += cardHash(card) * hashFactor;
    hashFactor *= HASH_BASE;

    const splits = count < pile.topRun && sameSuit(cardAt(pile, index - 1), card);
    // The gap that a run goes to cannot also help to carry it.
    const fitsInGap = heaviestLoad * 2 <= mostBlocks;
    let targets = flags & ONLY_INTO_GAPS ? 0 : columnsEndingIn(parentRank(card)) & otherColumns;
    if (fitsInGap && (!splits || flags & SPLIT_INTO_GAPS)) targets |= gapTargets;
    for (; targets; targets = withoutFirst(targets)) {
      const to = ctz(targets);
      const target = pileIn(node, to);
      const losesSuitJoin = splits && target.size > 0 && !sameSuit(topCard(target), card);
      if (losesSuitJoin && !(flags & SPLIT_ONTO_CARDS)) continue;
      addMove(parent, from, to, count, 0, restHash, target.hash * hashFactor + runHash, carryCost(blocks));
    }
  }
}

function withoutFirst(columns: i32): i32 {
  return columns & (columns - 1);
}

function blocksInTail(pile: Pile, count: i32): i32 {
  let blocks = 1;
  for (let index = pile.size - count + 1; index < pile.size; index++)
    blocks += i32(!liftTogether(cardAt(pile, index - 1), cardAt(pile, index)));
  return blocks;
}

/** Has one top run a loose card whose parent in its own suit is loose in the other? The masks do not wrap. */
function maySwap(a: Pile, b: Pile): bool {
  return ((a.looseHeads0 << 1) & b.looseEnds0) != 0 || ((b.looseHeads0 << 1) & a.looseEnds0) != 0 || Setting.wraps;
}

/** Swaps that gain a suit join: one tail waits in a gap or on a spare card while the other takes its place. */
function addSwaps(parent: i32, from: i32, to: i32): void {
  const a = pileIn(nodeAt(parent), from);
  const b = pileIn(nodeAt(parent), to);
  if (!maySwap(a, b)) return;
  const longest = min(a.topRun, SET_SIZE) - 1;
  for (let count = 1; count <= longest; count++) {
    const aHead = cardAt(a, a.size - count);
    const aUnder = cardAt(a, a.size - count - 1);
    // The other tail starts at the same rank.
    let back = rank(aHead) - rank(topCard(b)) + 1;
    if (back < 1 && Setting.wraps) back += RANKS;
    if (back < 1 || back >= min(b.topRun, SET_SIZE)) continue;
    const bHead = cardAt(b, b.size - back);
    const bUnder = cardAt(b, b.size - back - 1);
    const joinsBefore = i32(sameSuit(aUnder, aHead)) + i32(sameSuit(bUnder, bHead));
    const joinsAfter = i32(sameSuit(aUnder, bHead)) + i32(sameSuit(bUnder, aHead));
    if (joinsAfter <= joinsBefore) continue;
    const hasSpare = columnsEndingIn(rank(aUnder)) != 0;
    const room = hasSpare ? mostBlocks : mostBlocks >> 1;
    const aBlocks = blocksInTail(a, count);
    const bBlocks = blocksInTail(b, back);
    if (max(aBlocks, bBlocks) > room) continue;
    const fromHash = joinedHash(a, a.size - count, b, back);
    const toHash = joinedHash(b, b.size - back, a, count);
    addMove(parent, from, to, count, back, fromHash, toHash, 2 * carryCost(aBlocks) + carryCost(bBlocks));
  }
}

export function expand(parent: i32, flags: i32): void {
  const node = nodeAt(parent);
  v128.store(COLUMNS_BY_TOP, i8x16.splat(0));
  v128.store(COLUMNS_BY_TOP, i8x16.splat(0), VECTOR_BYTES);
  mostBlocks = 1;
  // Gaps are all alike, so one will do as a target, unless a short last row will reach only some of them.
  let gapTargets = 0;
  let gapKindsFound = 0;
  let columnsWithRuns = 0;
  for (let column = 0; column < Setting.columns; column++) {
    const pile = pileIn(node, column);
    if (pile.size > 0) {
      const top = rank(topCard(pile));
      store<u16>(COLUMNS_BY_TOP + top * COLUMN_MASK_BYTES, columnsEndingIn(top) | (1 << column));
      if (pile.topRun > 1) columnsWithRuns |= 1 << column;
    } else if (pile.gaps) {
      const gapKind = 1 << pile.lastRow;
      mostBlocks *= 2;
      if (!(gapKindsFound & gapKind)) gapTargets |= 1 << column;
      gapKindsFound |= gapKind;
    }
  }
  for (let from = 0; from < Setting.columns; from++) addCarries(parent, from, gapTargets, flags);
  if (flags & ONLY_INTO_GAPS) return;
  for (let firsts = columnsWithRuns; firsts; firsts = withoutFirst(firsts)) {
    for (let seconds = withoutFirst(firsts); seconds; seconds = withoutFirst(seconds))
      addSwaps(parent, ctz(firsts), ctz(seconds));
  }
}
