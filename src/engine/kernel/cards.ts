// Cards as codes, masks of ranks, and the rules in force.
import { RANKS } from '../network/features';
import { RANK_BITS, SUIT_BITS, SUIT_STRIDE } from './codes';

export const ACE = 0;
export const KING = RANKS - 1;
export const SET_SIZE = RANKS;
/** The suit joins in a set. */
export const SET_JOINS = SET_SIZE - 1;
export const SET_PAIRS = (SET_SIZE * SET_JOINS) / 2;
/** A code that joins no card. */
export const NO_CARD = RANK_BITS;

/** What holds for every table of one search. */
export class Setting {
  static columns: i32 = 10;
  /** Two cards lift together when their codes agree in these bits. */
  static liftBits: i32 = SUIT_BITS;
  static wraps: bool = false;
  static dealOverEmpty: bool = false;
  /** Cards in the stock, and the rows that they make. */
  static stock: i32 = 0;
  static rows: i32 = 0;
}

export function rank(card: i32): i32 {
  return card & RANK_BITS;
}

export function sameSuit(a: i32, b: i32): bool {
  return (a ^ b) < SUIT_STRIDE;
}

export function liftTogether(a: i32, b: i32): bool {
  return ((a ^ b) & Setting.liftBits) == 0;
}

/** The rank that a card goes on. For a King that goes on nothing it is RANKS, which no card has. */
export function parentRank(card: i32): i32 {
  const next = rank(card) + 1;
  return next == RANKS && Setting.wraps ? ACE : next;
}

/** The card of its own suit that a card goes on. */
export function ownParent(card: i32): i32 {
  return card - rank(card) + parentRank(card);
}

// A rank mask has one bit for each rank. Four of them, one for each depth, make a 64-bit mask by depth.
export const DEPTH_STRIDE = 16;
const ONE_DEPTH = (1 << DEPTH_STRIDE) - 1;
const EVERY_RANK = (1 << RANKS) - 1;

export function rankAtDepth(card: i32, depth: i32): u64 {
  return (<u64>1) << (depth * DEPTH_STRIDE + rank(card));
}

export function ranksAtDepth(byDepth: u64, depth: i32): i32 {
  return (<i32>(byDepth >> (depth * DEPTH_STRIDE))) & ONE_DEPTH;
}

export function ranksAtAnyDepth(byDepth: u64): i32 {
  const halves = <i32>(byDepth | (byDepth >> (2 * DEPTH_STRIDE)));
  return (halves | (halves >> DEPTH_STRIDE)) & ONE_DEPTH;
}

export function inEverySuit(rank: i32): u64 {
  return (<u64>0x0001000100010001) << rank;
}

/** The sum of four small counts, one for each depth. Multiplying adds them all into the deepest. */
export function sumOverDepths(byDepth: u64): i32 {
  return <i32>((byDepth * 0x0001000100010001) >> (3 * DEPTH_STRIDE));
}

/** From a mask of ranks, the ranks that go on them. */
export function childRanks(ranks: i32): i32 {
  return (ranks >> 1) | (Setting.wraps ? (ranks & 1) << KING : 0);
}

/** From a mask of ranks, the ranks that they go on. */
export function parentRanks(ranks: i32): i32 {
  return ((ranks << 1) & EVERY_RANK) | (Setting.wraps ? ranks >> KING : 0);
}
