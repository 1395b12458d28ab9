/** One column's contents, with all that the evaluation needs from it worked out once. */
@unmanaged
export class Pile {
  // Card masks hold a bit for each card code. They are joined across columns with OR, sixteen bytes at a time.
  reach0: u64;
  reach1: u64;
  reach2: u64;
  reachAll: u64;
  /** Cards that lie on their own suit. */
  joinedNear: u64;
  joinedAll: u64;
  /** Cards that do not lie on their own suit, and cards that do not carry it. */
  looseHeads0: u64;
  looseEnds0: u64;
  looseHeads1: u64;
  looseEnds1: u64;
  /** Rank masks, sixteen bits for each depth: the exposed end of each run, and its head. */
  endRanks: u64;
  headRanks: u64;

  // Counts, added across columns sixteen bytes at a time.
  gap: u8;
  turning: u8;
  suitJoins: u8;
  cards: u8;
  /** It is one run with nothing hidden; and that run lifts as one and has somewhere to go. */
  clean: u8;
  pure: u8;
  padding1: u16;
  padding2: u64;

  hash: u64;
  /** The hash, scrambled so that a sum of them names a table. */
  key: u64;
  /** Like `headRanks`, with the head of every block that lifts by itself. */
  blockRanks: u64;
  /** The address of the face-up cards, deepest first. */
  up: usize;
  size: i32;
  hidden: i32;
  /** It is one of the columns that a short last row will cover. */
  lastRow: i32;
  topRun: i32;
  topBlocks: i32;
  breaks: i32;
  /** The ranks of the runs that must all find homes to clear it. */
  needs: i32;
  topHead: i32;
  /** The best table on which the search has met it. */
  bestSeen: f32;
  endsInSet: bool;
}

export const MASK_BYTES = 96;
const HEADER_BYTES = 192;

/** The sum of the pile's first-layer rows, which follows its fields. */
export function shareOf(pile: Pile): usize {
  return changetype<usize>(pile) + HEADER_BYTES;
}

export function clearPile(pile: Pile): void {
  for (let at = 0; at < HEADER_BYTES; at += 16) v128.store(changetype<usize>(pile) + at, i8x16.splat(0));
}

export function cardAt(pile: Pile, index: i32): i32 {
  return load<u8>(pile.up + index);
}

export function topCard(pile: Pile): i32 {
  return cardAt(pile, pile.size - 1);
}
