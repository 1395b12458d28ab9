// Adds a node's children to the tree. Each is one run move away: a run is carried, or two tails are swapped.
// What counts as enough room here must never exceed what `carry` in the rules can do.
import { RANKS } from '../network/features';
import { childRanks, parentRank, rank, ranksAtAnyDepth, SET_SIZE, Setting } from './cards';
import { VECTOR_BYTES } from './memory';
import { addChild, countSet, Node, nodeAt, pileIn, setPile } from './node';
import { cardAt, longestMove, Pile } from './pile';
import { joinedHash, joinedPile, restHash, scramble } from './pile-store';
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
/** The ranks that have an exposed card to go on. */
let homedRanks = 0;
/** The most blocks that its gaps let one load have. Each gap doubles it. */
let mostBlocks = 1;

function columnsEndingIn(rank: i32): i32 {
  return load<u16>(COLUMNS_BY_TOP + rank * COLUMN_MASK_BYTES);
}

/** Puts a pile in a node's column, less any sets that it ends in. */
function place(node: Node, column: i32, pile: Pile): void {
  while (pile.endsInSet) {
    const keep = pile.size - SET_SIZE;
    countSet(node);
    pile = joinedPile(restHash(pile, SET_SIZE), pile, keep, pile, 0);
  }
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

// A run mask has a bit for each card of a pile's top run, from the exposed card up.

/** The cards of the top run that have one of these ranks. Bits past the run's head mean nothing. */
function runMaskOf(pile: Pile, ranks: i32): i32 {
  return (ranks | (ranks << RANKS)) >> rank(pile.topCard);
}

/** The run mask of the last `count` cards. */
function lastCards(count: i32): i32 {
  return (1 << count) - 1;
}

function withoutFirst(mask: i32): i32 {
  return mask & (mask - 1);
}

function blocksIn(pile: Pile, count: i32): i32 {
  return 1 + popcnt(pile.blockHeads & lastCards(count - 1));
}

/** About how many single moves carry a run: every block but one is parked first. */
function carryCost(pile: Pile, count: i32): i32 {
  return 2 * blocksIn(pile, count) - 1;
}

/** The cards that can head a carry. Spare cards cut the run into loads, each of which must pass through the gaps. */
function carriable(pile: Pile, blocksPerLoad: i32): i32 {
  const withSpare = runMaskOf(pile, homedRanks);
  let blocks = 1;
  for (let heads = pile.blockHeads; heads; heads = withoutFirst(heads)) {
    blocks = select<i32>(1, blocks + 1, withSpare & heads & -heads);
    if (blocks > blocksPerLoad) return lastCards(min(ctz(heads) + 1, SET_SIZE));
  }
  return lastCards(longestMove(pile));
}

/** `homes` is a mask of the exposed cards that it may go on. */
function addCarries(parent: i32, from: i32, homes: u64, gapTargets: i32, flags: i32): void {
  const node = nodeAt(parent);
  const pile = pileIn(node, from);
  // The gap that a run goes to cannot also help to carry it.
  let toGaps = gapTargets ? carriable(pile, mostBlocks >> 1) : 0;
  if (!(flags & SPLIT_INTO_GAPS)) toGaps &= ~pile.onOwnSuit;
  const toCards = runMaskOf(pile, childRanks(ranksAtAnyDepth(homes))) & carriable(pile, mostBlocks);
  for (let heads = toGaps | toCards; heads; heads = withoutFirst(heads)) {
    const head = heads & -heads;
    const count = ctz(heads) + 1;
    const onCards = columnsEndingIn(<u32>(rank(pile.topCard) + count) % RANKS) & ~(1 << from);
    const targets = select<i32>(onCards, 0, toCards & head) | select<i32>(gapTargets, 0, toGaps & head);
    for (let left = targets; left; left = withoutFirst(left)) {
      const to = ctz(left);
      const target = pileIn(node, to);
      if (!((<u64>target.gaps) | ((homes >> target.topCard) & 1))) continue;
      const toHash = joinedHash(target.hash, pile, count);
      addMove(parent, from, to, count, 0, restHash(pile, count), toHash, carryCost(pile, count));
    }
  }
}

/** Swaps that gain a suit join: one tail waits in a gap or on a spare card while the other takes its place. */
function addSwaps(parent: i32, from: i32, to: i32): void {
  const a = pileIn(nodeAt(parent), from);
  const b = pileIn(nodeAt(parent), to);
  const joinedCards = (a.swapWants & b.swapOffers) | (b.swapWants & a.swapOffers);
  if (!joinedCards) return;
  const heads = childRanks(ranksAtAnyDepth(joinedCards));
  for (let left = runMaskOf(a, heads) & lastCards(SET_SIZE); left; left = withoutFirst(left)) {
    const count = ctz(left) + 1;
    const aHead = cardAt(a, a.size - count);
    // The other tail starts at the same rank.
    const back = ctz(runMaskOf(b, 1 << rank(aHead))) + 1;
    const room = columnsEndingIn(parentRank(aHead)) ? mostBlocks : mostBlocks >> 1;
    if (max(blocksIn(a, count), blocksIn(b, back)) > room) continue;
    const fromHash = joinedHash(restHash(a, count), b, back);
    const toHash = joinedHash(restHash(b, back), a, count);
    addMove(parent, from, to, count, back, fromHash, toHash, 2 * carryCost(a, count) + carryCost(b, back));
  }
}

export function expand(parent: i32, flags: i32): void {
  const node = nodeAt(parent);
  v128.store(COLUMNS_BY_TOP, i8x16.splat(0));
  v128.store(COLUMNS_BY_TOP, i8x16.splat(0), VECTOR_BYTES);
  mostBlocks = 1 << (<i32>node.gaps);
  // Gaps are all alike, so one will do as a target, unless a short last row will reach only some of them.
  let gapTargets = 0;
  let gapKindsFound = 0;
  let filled = 0;
  let tops: u64 = 0;
  let wants: u64 = 0;
  let offers: u64 = 0;
  for (let column = 0; column < Setting.columns; column++) {
    const pile = pileIn(node, column);
    if (pile.size > 0) {
      const top = rank(pile.topCard);
      store<u16>(COLUMNS_BY_TOP + top * COLUMN_MASK_BYTES, columnsEndingIn(top) | (1 << column));
      filled |= 1 << column;
      tops |= (<u64>1) << pile.topCard;
      wants |= pile.swapWants;
      offers |= pile.swapOffers;
    } else if (pile.gaps) {
      const gapKind = 1 << pile.lastRow;
      if (!(gapKindsFound & gapKind)) gapTargets |= 1 << column;
      gapKindsFound |= gapKind;
    }
  }
  homedRanks = childRanks(ranksAtAnyDepth(tops));
  if (flags & ONLY_INTO_GAPS) tops = 0;
  // Few columns have a move, and which they are cannot be predicted. So they are found without a branch.
  const anyHome = select<u64>(-1, 0, flags & SPLIT_ONTO_CARDS);
  let movers = select<i32>(filled, 0, gapTargets);
  let swappers = 0;
  for (let column = 0; column < Setting.columns; column++) {
    const pile = pileIn(node, column);
    movers |= i32((tops & (pile.homes | anyHome)) != 0) << column;
    swappers |= i32(((pile.swapWants & offers) | (pile.swapOffers & wants)) != 0) << column;
  }
  for (movers &= filled; movers; movers = withoutFirst(movers))
    addCarries(parent, ctz(movers), tops & (pileIn(node, ctz(movers)).homes | anyHome), gapTargets, flags);
  if (flags & ONLY_INTO_GAPS) return;
  for (let firsts = swappers; firsts; firsts = withoutFirst(firsts)) {
    for (let seconds = withoutFirst(firsts); seconds; seconds = withoutFirst(seconds))
      addSwaps(parent, ctz(firsts), ctz(seconds));
  }
}
