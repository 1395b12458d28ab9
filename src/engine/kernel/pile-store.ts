// Keeps one copy of each pile, so that its features are worked out once in a search.
// A pile's hash is a polynomial in its cards, so taking a card off or putting one on costs one step.
import { inEverySuit, liftTogether, NO_CARD, ownParent, parentRank, rank, sameSuit, SET_SIZE } from './cards';
import { startList } from './feature-list';
import { sumListedRows } from './first-layer';
import {
  ADDRESS_BYTES,
  CARD_BYTES,
  CARDS,
  HASH_BYTES,
  MOST_PILE_SLOTS,
  MOST_PILES,
  PILE_BYTES,
  PILE_SLOTS,
  PILES,
  VECTOR_BYTES,
} from './memory';
import { ROOM_TO_EXPAND } from './node';
import { placeFacts } from './novelty';
import { cardAt, clearPile, Pile, restHashAt, shareOf } from './pile';
import { describePile } from './pile-features';

const HASH_BASE: u64 = 0x9e3779b97f4a7c15;
/** Times HASH_BASE, it makes 1 in 64-bit arithmetic. */
const HASH_BASE_INVERSE: u64 = 0xf1de83e19937733d;

// Clearing the slots costs time, so a small search starts with few.
const SMALL_BUDGET = 2000;
const FEW_SLOTS = 1024;
const MANY_SLOTS = 8192;
const SLOT_GROWTH = 4;
const SPARE_CARD_BYTES = 1 << 20;
/** Any number that is no rank. */
const NOTHING_EXPOSED = 76;

export function scramble(value: u64): u64 {
  const mixed = (value ^ (value >> 31)) * 0xd6e8feb86659fd93;
  return mixed ^ (mixed >> 32);
}

function cardHash(card: i32): u64 {
  return <u64>(card + 1) * 0xa0761d6478bd642f;
}

function hashWith(hash: u64, card: i32): u64 {
  return hash * HASH_BASE + cardHash(card);
}

function hashWithout(hash: u64, card: i32): u64 {
  return (hash - cardHash(card)) * HASH_BASE_INVERSE;
}

let pileCount = 0;
let cardBytesUsed = 0;
let slotCount = 0;

export function resetPiles(budget: i32): void {
  pileCount = 0;
  cardBytesUsed = 0;
  resizeSlots(budget < SMALL_BUDGET ? FEW_SLOTS : MANY_SLOTS);
}

export function pilesNearlyFull(): bool {
  return pileCount > MOST_PILES - ROOM_TO_EXPAND || cardBytesUsed > CARD_BYTES - SPARE_CARD_BYTES;
}

export function pilesHalfFull(): bool {
  return pileCount > MOST_PILES / 2 || cardBytesUsed > CARD_BYTES / 2;
}

function pileAt(index: i32): Pile {
  return changetype<Pile>(PILES + index * PILE_BYTES);
}

/** The address of the slot that holds the pile with this hash, or of the free one where it belongs. */
function slotFor(hash: u64): usize {
  const mask = slotCount - 1;
  let index = (<i32>(scramble(hash) >> 40)) & mask;
  let found = load<usize>(PILE_SLOTS + index * ADDRESS_BYTES);
  while (found && changetype<Pile>(found).hash != hash) {
    index = (index + 1) & mask;
    found = load<usize>(PILE_SLOTS + index * ADDRESS_BYTES);
  }
  return PILE_SLOTS + index * ADDRESS_BYTES;
}

function resizeSlots(count: i32): void {
  slotCount = count;
  memory.fill(PILE_SLOTS, 0, count * ADDRESS_BYTES);
  for (let index = 0; index < pileCount; index++)
    store<usize>(slotFor(pileAt(index).hash), changetype<usize>(pileAt(index)));
}

/** Works out what `expand` needs to know of the top run, and the keys of the pile's floor and family. */
function indexTopRun(pile: Pile): void {
  let rest = pile.hash;
  for (let count = 1; count <= <i32>pile.topRun; count++) {
    const card = cardAt(pile, pile.size - count);
    rest = hashWithout(rest, card);
    if (count > SET_SIZE) continue;
    store<u64>(restHashAt(pile, count), rest);
    const under = count < <i32>pile.topRun ? cardAt(pile, pile.size - count - 1) : NO_CARD;
    pile.homes |= under == ownParent(card) ? (<u64>1) << under : inEverySuit(parentRank(card));
    if (under == NO_CARD) break;
    const bit = 1 << (count - 1);
    if (!liftTogether(under, card)) pile.blockHeads |= bit;
    if (sameSuit(under, card)) pile.onOwnSuit |= bit;
    else if (count < SET_SIZE) {
      pile.swapWants |= (<u64>1) << ownParent(card);
      pile.swapOffers |= (<u64>1) << under;
    }
  }
  if (!pile.gaps && !pile.clean) pile.floorKey = <u32>scramble(rest);
  const exposed = pile.size > 0 ? rank(pile.topCard) : NOTHING_EXPOSED;
  pile.exposedKey = <u32>scramble(<u64>(exposed + 1) * HASH_BASE);
}

function addPile(slot: usize, hash: u64, hidden: i32, lastRow: i32, up: usize, size: i32): Pile {
  const pile = pileAt(pileCount);
  pileCount++;
  clearPile(pile);
  pile.hash = hash;
  pile.key = scramble(hash);
  pile.hidden = <u8>hidden;
  pile.lastRow = <u8>lastRow;
  pile.up = up;
  pile.size = size;
  if (size > 0) pile.topCard = <u8>cardAt(pile, size - 1);
  startList();
  describePile(pile);
  sumListedRows(shareOf(pile));
  indexTopRun(pile);
  placeFacts(pile);
  store<usize>(slot, changetype<usize>(pile));
  if (pileCount * 2 >= slotCount) resizeSlots(min(slotCount * SLOT_GROWTH, MOST_PILE_SLOTS));
  return pile;
}

/** A pile from cards that stay at their address for the whole search. */
export function pileOf(hidden: i32, lastRow: i32, up: usize, size: i32): Pile {
  let hash = scramble(<u64>(hidden * 2 + lastRow + 1) * HASH_BASE);
  for (let index = 0; index < size; index++) hash = hashWith(hash, load<u8>(up + index));
  const slot = slotFor(hash);
  const found = load<usize>(slot);
  return found ? changetype<Pile>(found) : addPile(slot, hash, hidden, lastRow, up, size);
}

/** HASH_BASE to the power of each number of cards that can move. */
const POWERS = memory.data((SET_SIZE + 1) * HASH_BYTES, 16);
for (let count = 0, power: u64 = 1; count <= SET_SIZE; count++, power *= HASH_BASE)
  store<u64>(POWERS + count * HASH_BYTES, power);

/** The hash of a pile without its last `count` cards, which must be of its top run. */
export function restHash(pile: Pile, count: i32): u64 {
  return load<u64>(restHashAt(pile, count));
}

/** The hash of the cards whose hash is `base`, followed by the last `count` of `source`. */
export function joinedHash(base: u64, source: Pile, count: i32): u64 {
  return (base - restHash(source, count)) * load<u64>(POWERS + count * HASH_BYTES) + source.hash;
}

/** The first `keep` cards of `base` and the last `count` of `source`, given their hash. With none, it shares the cards. */
export function joinedPile(hash: u64, base: Pile, keep: i32, source: Pile, count: i32): Pile {
  const slot = slotFor(hash);
  const found = load<usize>(slot);
  if (found) return changetype<Pile>(found);
  let up = base.up;
  if (count > 0) {
    up = CARDS + cardBytesUsed;
    cardBytesUsed += keep + count;
    for (let at = 0; at < keep; at += VECTOR_BYTES) v128.store(up + at, v128.load(base.up + at));
    for (let at = 0; at < count; at++) store<u8>(up + keep + at, cardAt(source, source.size - count + at));
  }
  return addPile(slot, hash, base.hidden, base.lastRow, up, keep + count);
}
