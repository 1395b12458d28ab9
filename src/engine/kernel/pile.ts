import { PILE_FIELD_BYTES, VECTOR_BYTES } from './memory';

/**
 * One column's contents, with all that the evaluation needs from it worked out once. A card's depth is the number of
 * breaks between it and the exposed end. The order of the fields matters: `survey` reads them a vector at a time.
 */
@unmanaged
export class Pile {
  // Card masks, with a bit for each card code. A survey joins them across columns with OR.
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

  // Counts, which fill one vector. A survey adds them across columns.
  gaps: u8;
  /** Cards about to turn. */
  turning: u8;
  suitJoins: u8;
  /** Face up and face down. */
  cards: u8;
  /** It is one run, with nothing hidden. */
  clean: u8;
  /** It is clean, lifts as one, and has a rank to go on. */
  pure: u8;
  padding1: u16;
  padding2: u64;

  // The rest is not surveyed.
  hash: u64;
  /** The hash, scrambled so that a sum of them names a table. */
  key: u64;
  /** Like `headRanks`, with the head of every block. */
  blockRanks: u64;
  /** The address of the face-up cards, deepest first, and their number. */
  up: usize;
  size: i32;
  hidden: i32;
  /** 1 if it is one of the columns that a short last row will cover. */
  lastRow: i32;
  /** The cards in the run at depth 0, and its blocks. */
  topRun: i32;
  topBlocks: i32;
  breaks: i32;
  /** A mask of the ranks at the heads of its runs, which must all find homes to clear it. */
  needs: i32;
  /** A mask of the one rank at the head of the top run. */
  topHead: i32;
  /** Hashes of what lies under the top run, which is 0 for nothing, and of the exposed rank. See families.ts. */
  floorKey: u32;
  exposedKey: u32;
  /** It has been part of a table that this search valued. */
  valued: bool;
  endsInSet: bool;
}

/** Where the counts start. */
export const MASK_BYTES = 6 * VECTOR_BYTES;

/** The sum of the pile's first-layer rows, which follows its fields. */
export function shareOf(pile: Pile): usize {
  return changetype<usize>(pile) + PILE_FIELD_BYTES;
}

export function clearPile(pile: Pile): void {
  for (let at = 0; at < PILE_FIELD_BYTES; at += VECTOR_BYTES) v128.store(changetype<usize>(pile) + at, i8x16.splat(0));
}

export function cardAt(pile: Pile, index: i32): i32 {
  return load<u8>(pile.up + index);
}

export function topCard(pile: Pile): i32 {
  return cardAt(pile, pile.size - 1);
}

/** 1 if it has a face-down card, and otherwise 0. */
export function hides(pile: Pile): i32 {
  return i32(pile.hidden > 0);
}
