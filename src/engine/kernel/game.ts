// The rules in force, and what holds for every table of one search.
// A card is suit × 16 + rank, with ranks from 0 and the black suits first.

export class Game {
  static columns: i32 = 10;
  /** Two cards lift together when their codes agree in these bits. */
  static liftBits: i32 = 48;
  static wraps: bool = false;
  static dealOverEmpty: bool = false;
  /** Which variant's share of the network judges this game. */
  static profile: i32 = 0;
  static stock: i32 = 0;
  static rows: i32 = 0;
}

export function rank(card: i32): i32 {
  return card & 15;
}

export function sameSuit(a: i32, b: i32): bool {
  return (a ^ b) < 16;
}

export function liftTogether(a: i32, b: i32): bool {
  return ((a ^ b) & Game.liftBits) == 0;
}

/** The rank that a card goes on; 13, which no card has, for a King that goes on nothing. */
export function parentRank(card: i32): i32 {
  const next = rank(card) + 1;
  return next == 13 && Game.wraps ? 0 : next;
}

/** Joins the four sixteen-bit rank masks of a pile into one. */
export function anyDepth(masks: u64): i32 {
  const halves = <i32>(masks | (masks >> 32));
  return (halves | (halves >> 16)) & 0xffff;
}

/** From a mask of ranks, the ranks that go on them. */
export function childRanks(ranks: i32): i32 {
  return (ranks >> 1) | (Game.wraps ? (ranks & 1) << 12 : 0);
}

export function parentRanks(ranks: i32): i32 {
  return ((ranks << 1) & 0x1fff) | (Game.wraps ? ranks >> 12 : 0);
}
