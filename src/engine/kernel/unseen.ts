// What follows from the cards that are not face up: the same for every table of one search.
import * as F from './features';
import { Game } from './game';
import { INPUT } from './memory';
import { note } from './network';

/** For each half of a rank mask, how many of those cards have one of its ranks. */
const BY_RANKS = memory.data(2 * 128, 16);
let outsScale = 0;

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
