import { SET_SIZE } from './cards';
import { HASH_BYTES, PILE_FIELD_BYTES, ROW_BYTES, VECTOR_BYTES } from './memory';

/** What a pile and a table both have. A table's are the sums of its piles', and they fill one vector. */
@unmanaged
export class Counts {
  gaps: u8;
  /** Cards about to turn. */
  turning: u8;
  /** A table's include those of the sets collected on the way to it. */
  suitJoins: u8;
  /** Face up and face down. */
  cards: u8;
  /** Columns that are one run, with nothing hidden. */
  clean: u8;
  /** Clean columns that lift as one, and have a rank to go on. */
  pure: u8;
  /** Pairs of cards that lie in one run of one suit, which favours long runs. A table's include its sets'. */
  suitPairs: u16;
  /** Hashes of what lies under the top run, which is 0 for nothing, and of the exposed rank. See families.ts. */
  floorKey: u32;
  exposedKey: u32;
}

/**
 * One column's contents, with all that the search needs from it worked out once. A card's depth is the number of
 * breaks between it and the exposed end. The order of the masks matters: they are read a vector at a time.
 */
@unmanaged
export class Pile extends Counts {
  // Card masks, with a bit for each card code. `joinMasks` joins them across columns with OR.
  /** The cards at depth 0, at depth 1 or less, at depth 2 or less, and at any depth. */
  reach0: u64;
  reach1: u64;
  reach2: u64;
  reachAll: u64;
  /** Cards that lie on their own suit: at depth 1 or less, and at any depth. */
  joinedNear: u64;
  joinedAll: u64;
  /** Cards that do not lie on their own suit, and cards that do not carry it: at depth 0, then at 1 or less. */
  looseHeads0: u64;
  looseEnds0: u64;
  looseHeads1: u64;
  looseEnds1: u64;
  /** Rank masks by depth: the last card of each run, and its first. */
  endRanks: u64;
  headRanks: u64;

  // The rest is not joined.
  /** Rank masks of the heads that need homes, a lane for each thing that moving them would win: see home-features.ts. */
  needs: v128;
  /** The blocks of the top run, in the lanes of `needs` that hold its head. */
  topBlockLanes: v128;
  /** Like `headRanks`, with the head of every block. */
  blockRanks: u64;
  /** A 1 at each depth that ends in a break. */
  breakDepths: u64;
  /** What clearing it would win: see chain-features.ts. */
  clearingWins: u64;
  /** Card masks for the off-suit joins of the top run: the parent that each upper card would like, and the lower cards. */
  swapWants: u64;
  swapOffers: u64;
  /** A mask of the cards that part of the top run can go on without losing a suit join. */
  homes: u64;
  hash: u64;
  /** The hash, scrambled so that a sum of them names a table. */
  key: u64;
  /** The address of the face-up cards, deepest first, and their number. */
  up: usize;
  size: i32;
  hidden: u8;
  /** 1 if it is one of the columns that a short last row will cover. */
  lastRow: u8;
  /** The cards in the run at depth 0, and its blocks. */
  topRun: u8;
  topBlocks: u8;
  breaks: u8;
  topCard: u8;
  /** It has been part of a table that this search valued. */
  valued: bool;
  endsInSet: bool;
  /** Masks of the top run, with bit 0 for the exposed card: those that lie on their own suit, and those that head a block. */
  onOwnSuit: i32;
  blockHeads: i32;
  /** The tables with this pile that have been expanded. */
  expansions: i32;
  /** Where its other facts are counted: see novelty.ts. */
  cardFact: usize;
  floorFact: usize;
}

// A pile's fields are followed by its share of the first layer, and then by the hashes of what a move can leave of it.
export function shareOf(pile: Pile): usize {
  return changetype<usize>(pile) + PILE_FIELD_BYTES;
}

/** The address of its hash without its last `count` cards, from 1 to `longestMove`. */
export function restHashAt(pile: Pile, count: i32): usize {
  return shareOf(pile) + ROW_BYTES + count * HASH_BYTES;
}

export function longestMove(pile: Pile): i32 {
  return min(<i32>pile.topRun, SET_SIZE);
}

export function clearPile(pile: Pile): void {
  for (let at = 0; at < PILE_FIELD_BYTES; at += VECTOR_BYTES) v128.store(changetype<usize>(pile) + at, i8x16.splat(0));
}

export function cardAt(pile: Pile, index: i32): i32 {
  return load<u8>(pile.up + index);
}

/** 1 if it has a face-down card, and otherwise 0. */
export function hides(pile: Pile): i32 {
  return i32(pile.hidden > 0);
}
