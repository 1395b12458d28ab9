// What follows from the cards that are not face up. It is the same for every table of one search.
import * as F from '../network/features';
import { KING, Setting } from './cards';
import { SUIT_STRIDE } from './codes';
import { capped, cell, note } from './feature-list';
import { cardsIn, FIRST_RECORD, hiddenIn, nextRecord, unseenOf } from './input';

// A rank mask is looked up in two halves, which needs far smaller tables than the whole would.
const LOW_RANKS = 7;
const LOW_MASKS = 1 << LOW_RANKS;
const HIGH_MASKS = 1 << (F.RANKS - LOW_RANKS);
/** For each half of a rank mask, how many unseen cards have one of its ranks. */
const UNSEEN_IN_LOW = memory.data(LOW_MASKS, 16);
const UNSEEN_IN_HIGH = memory.data(HIGH_MASKS, 16);

const CARD_CODES = 4 * SUIT_STRIDE;
const COPIES_SHOWING = memory.data(CARD_CODES, 16);
const HEAD_SUPPLIES = memory.data(F.RANKS, 16);
const END_SUPPLIES = memory.data(F.RANKS, 16);

const FRACTION_BITS = 16;
/** The chance of one unseen card, in sixteenths, as a fixed-point number. */
let sixteenthsPerCard = 0;
let unseenTotal = 0;
let hiddenTotal = 0;

/** The chance that the next card has one of these ranks, in sixteenths. */
export function outs(ranks: i32): i32 {
  const cards =
    <i32>load<u8>(UNSEEN_IN_LOW + (ranks & (LOW_MASKS - 1))) + load<u8>(UNSEEN_IN_HIGH + (ranks >> LOW_RANKS));
  return capped((cards * sixteenthsPerCard) >> FRACTION_BITS, F.OUT_CLASSES);
}

export function copiesShowing(card: i32): i32 {
  return load<u8>(COPIES_SHOWING + card);
}

/** For a rank below the King: how likely a parent is to turn, by whether enough parents are showing. */
export function headSupply(rank: i32): i32 {
  return load<u8>(HEAD_SUPPLIES + rank);
}

/** The same for the children of a rank above the Ace. */
export function endSupply(rank: i32): i32 {
  return load<u8>(END_SUPPLIES + rank);
}

/** A rank with this many unseen cards is gone, scarce (up to 1 in 16), usual (up to 1 in 11) or plentiful. */
function likelihood(count: i32): i32 {
  return i32(count > 0) + i32(count * 16 > unseenTotal) + i32(count * 11 > unseenTotal);
}

function countTable(): void {
  memory.fill(COPIES_SHOWING, 0, CARD_CODES);
  hiddenTotal = 0;
  let record = FIRST_RECORD;
  for (let column = 0; column < Setting.columns; column++) {
    hiddenTotal += hiddenIn(record);
    for (let at = cardsIn(record); at < nextRecord(record); at++) {
      const card = load<u8>(at);
      store<u8>(COPIES_SHOWING + card, copiesShowing(card) + 1);
    }
    record = nextRecord(record);
  }
}

/** Each mask's count is that of the mask without its lowest rank, plus that rank's. */
function countByMask(table: usize, masks: i32, firstRank: i32): void {
  for (let mask = 1; mask < masks; mask++)
    store<u8>(table + mask, load<u8>(table + (mask & (mask - 1))) + unseenOf(firstRank + ctz(mask)));
}

/** Reads the input. No pile or table may be described before this. */
export function countUnseen(): void {
  countTable();
  countByMask(UNSEEN_IN_LOW, LOW_MASKS, 0);
  countByMask(UNSEEN_IN_HIGH, HIGH_MASKS, LOW_RANKS);
  unseenTotal = 0;
  for (let rank = 0; rank < F.RANKS; rank++) unseenTotal += unseenOf(rank);
  sixteenthsPerCard = (16 << FRACTION_BITS) / max(unseenTotal, 1);
  for (let rank = 0; rank < KING; rank++) {
    const children = unseenOf(rank);
    const parents = unseenOf(rank + 1);
    // The more children are unseen, the more of the parents showing are spare. The classes run from two short to one over.
    const spareParents = max(children - parents + 2, 0);
    store<u8>(HEAD_SUPPLIES + rank, cell(likelihood(parents), spareParents, F.UP_TO_3));
    store<u8>(END_SUPPLIES + rank + 1, cell(likelihood(children), spareParents, F.UP_TO_3));
  }
}

/** The chance that one unseen card goes on another is classed in half per cents, from 3% up. */
function pairingClass(pairs: i32): i32 {
  const halfPerCents = (pairs * 200) / max(unseenTotal * unseenTotal, 1);
  return capped(max(halfPerCents - 6, 0), F.UP_TO_11);
}

export function describeUnseen(): void {
  let orphans = 0;
  let worstOrphans = 0;
  let pairs = 0;
  for (let rank = 0; rank < F.RANKS; rank++) {
    const children = unseenOf(rank);
    if (!Setting.wraps) note(F.UNSEEN_RANK + cell(rank, children, F.UP_TO_8));
    if (rank == KING && !Setting.wraps) break;
    const parents = unseenOf((rank + 1) % F.RANKS);
    orphans += max(0, parents - children);
    worstOrphans = max(worstOrphans, parents - children);
    pairs += parents * children;
  }
  const rows = capped(Setting.rows, F.ROW_COUNTS);
  note(F.VARIANT_STAGE + rows);
  note(F.HIDDEN + capped(hiddenTotal, F.UP_TO_45));
  note(F.HIDDEN_BY_ROWS + cell(rows, (hiddenTotal + 3) / 4, F.UP_TO_11));
  note(F.ORPHANS + capped(orphans, F.UP_TO_15));
  note(F.WORST_ORPHANS + capped(worstOrphans, F.UP_TO_7));
  note(F.PAIRING + pairingClass(pairs));
}
