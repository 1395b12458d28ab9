// What follows from the cards that are not face up: the same for every table of one search.
import * as F from './features';
import { Game } from './game';
import { INPUT } from './memory';
import { note } from './network';

/** For each half of a rank mask, how many of those cards have one of its ranks. */
const BY_RANKS = memory.data(2 * 128, 16);
let outsScale = 0;
/** For each card, how many copies are face up. */
const SHOWING = memory.data(64, 16);
const HEAD_SUPPLY = memory.data(16, 16);
const END_SUPPLY = memory.data(16, 16);

function unseenOf(rank: i32): i32 {
  return load<u8>(INPUT + rank);
}

/** The chance, in sixteenths and capped at eleven, that the next card has one of these ranks. */
export function outs(ranks: i32): i32 {
  return min(
    ((<i32>load<u8>(BY_RANKS + (ranks & 127)) + load<u8>(BY_RANKS + (ranks >> 7), 128)) * outsScale) >> 16,
    11,
  );
}

export function showing(card: i32): i32 {
  return load<u8>(SHOWING + card);
}

/** For a rank below the King, one of sixteen classes: how likely a parent is to turn, and whether enough are showing. */
export function headSupply(rank: i32): i32 {
  return load<u8>(HEAD_SUPPLY + rank);
}

/** The same for the children of a rank above the Ace. */
export function endSupply(rank: i32): i32 {
  return load<u8>(END_SUPPLY + rank);
}

function likelihood(count: i32, total: i32): i32 {
  return i32(count > 0) + i32(count * 16 > total) + i32(count * 11 > total);
}

/** Counts the root's cards, given from `at` as `loadTable` reads them. No pile may be described before this. */
export function takeStock(at: usize): void {
  memory.fill(SHOWING, 0, 64);
  for (let column = 0; column < Game.columns; column++) {
    const end = at + 2 + load<u8>(at, 1);
    for (at += 2; at < end; at++) store<u8>(SHOWING + load<u8>(at), showing(load<u8>(at)) + 1);
  }
  let total = 0;
  for (let rank = 0; rank < 13; rank++) total += unseenOf(rank);
  for (let rank = 0; rank < 12; rank++) {
    const children = unseenOf(rank),
      parents = unseenOf(rank + 1);
    const spare = min(max(children - parents + 2, 0), 3);
    store<u8>(HEAD_SUPPLY + rank, likelihood(parents, total) * 4 + spare);
    store<u8>(END_SUPPLY + rank, likelihood(children, total) * 4 + spare, 1);
  }
}

export function describeUnseen(hidden: i32, at: usize): usize {
  for (let mask = 1; mask < 128; mask++) {
    const low = ctz(mask);
    const rest = BY_RANKS + (mask & (mask - 1));
    store<u8>(BY_RANKS + mask, load<u8>(rest) + unseenOf(low));
    if (mask < 64) store<u8>(BY_RANKS + mask, load<u8>(rest, 128) + unseenOf(low + 7), 128);
  }
  // An orphan is a face-up card for which too few cards of the next rank are showing.
  let total = 0,
    orphans = 0,
    worst = 0,
    pairs = 0;
  for (let rank = 0; rank < 13; rank++) {
    const count = unseenOf(rank);
    total += count;
    if (!Game.wraps) at = note(at, F.UNSEEN_RANK + rank * 9 + min(count, 8));
    if (rank == 12 && !Game.wraps) break;
    const parents = unseenOf((rank + 1) % 13);
    orphans += max(0, parents - count);
    worst = max(worst, parents - count);
    pairs += parents * count;
  }
  outsScale = (16 << 16) / max(total, 1);
  const rows = min(Game.rows, 6);
  at = note(at, F.PROFILE + Game.profile * 7 + rows);
  at = note(note(at, F.HIDDEN + min(hidden, 45)), F.HIDDEN_BY_ROWS + rows * 12 + min((hidden + 3) >> 2, 11));
  at = note(note(at, F.ORPHANS + min(orphans, 15)), F.WORST_ORPHANS + min(worst, 7));
  return note(at, F.PAIRING + min(max((pairs * 200) / max(total * total, 1) - 6, 0), 11));
}
