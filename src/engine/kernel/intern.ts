// Keeps one copy of each pile. A pile's hash is a polynomial in its cards, so cutting and joining cost one step a card.
import { describe } from './describe';
import { CARD_BYTES, CARDS, MAX_PILES, PILE_BYTES, PILE_SLOTS, PILES } from './memory';
import { ROWS, sumRows } from './network';
import { cardAt, clearPile, Pile, shareOf } from './pile';

export const BASE: u64 = 0x9e3779b97f4a7c15;
const BASE_INVERSE: u64 = 0xf1de83e19937733d;

export function scramble(value: u64): u64 {
  const mixed = (value ^ (value >> 31)) * 0xd6e8feb86659fd93;
  return mixed ^ (mixed >> 32);
}

export function cardHash(card: i32): u64 {
  return <u64>(card + 1) * 0xa0761d6478bd642f;
}

export function hashWithout(hash: u64, card: i32): u64 {
  return (hash - cardHash(card)) * BASE_INVERSE;
}

let pileCount = 0;
let cardsUsed = 0;
let slotMask = 0;

export function resetPiles(budget: i32): void {
  pileCount = cardsUsed = 0;
  resizeSlots(budget < 2000 ? 1024 : 8192);
}

export function pilesNearlyFull(): bool {
  return pileCount > MAX_PILES - 8000 || cardsUsed > CARD_BYTES - (1 << 20);
}

export function pileAt(index: i32): Pile {
  return changetype<Pile>(PILES + index * PILE_BYTES);
}

export function forgetVisits(): void {
  for (let index = 0; index < pileCount; index++) pileAt(index).bestSeen = -Infinity;
}

/** The slot that holds this hash, or the free one where it belongs. */
function slotFor(hash: u64): usize {
  let index = (<i32>(scramble(hash) >> 40)) & slotMask;
  let found = load<usize>(PILE_SLOTS + (index << 2));
  while (found && changetype<Pile>(found).hash != hash) {
    index = (index + 1) & slotMask;
    found = load<usize>(PILE_SLOTS + (index << 2));
  }
  return PILE_SLOTS + (index << 2);
}

function resizeSlots(slots: i32): void {
  slotMask = slots - 1;
  memory.fill(PILE_SLOTS, 0, slots << 2);
  for (let index = 0; index < pileCount; index++)
    store<usize>(slotFor(pileAt(index).hash), changetype<usize>(pileAt(index)));
}

function create(slot: usize, hash: u64, hidden: i32, lastRow: i32, up: usize, size: i32): Pile {
  const pile = pileAt(pileCount++);
  clearPile(pile);
  pile.hash = hash;
  pile.key = scramble(hash);
  pile.hidden = hidden;
  pile.lastRow = lastRow;
  pile.up = up;
  pile.size = size;
  pile.bestSeen = -Infinity;
  sumRows(describe(pile, ROWS), shareOf(pile));
  store<usize>(slot, changetype<usize>(pile));
  if (pileCount * 2 > slotMask) resizeSlots(min((slotMask + 1) * 4, MAX_PILES * 2));
  return pile;
}

/** A pile from cards that stay where they are for the whole search. */
export function pileOf(hidden: i32, lastRow: i32, up: usize, size: i32): Pile {
  let hash = scramble(<u64>(hidden * 2 + lastRow + 1) * BASE);
  for (let index = 0; index < size; index++) hash = hash * BASE + cardHash(load<u8>(up + index));
  const slot = slotFor(hash);
  const found = load<usize>(slot);
  return found ? changetype<Pile>(found) : create(slot, hash, hidden, lastRow, up, size);
}

/** The first `keep` cards of `base`, then the last `count` of `source`. The caller has worked out the hash. */
export function joinedPile(hash: u64, base: Pile, keep: i32, source: Pile, count: i32): Pile {
  const slot = slotFor(hash);
  const found = load<usize>(slot);
  if (found) return changetype<Pile>(found);
  let up = base.up;
  if (count > 0) {
    up = CARDS + cardsUsed;
    cardsUsed += keep + count;
    for (let at = 0; at < keep; at += 16) v128.store(up + at, v128.load(base.up + at));
    for (let at = 0; at < count; at++) store<u8>(up + keep + at, cardAt(source, source.size - count + at));
  }
  return create(slot, hash, base.hidden, base.lastRow, up, keep + count);
}

/** The hash that `joinedPile` needs. */
export function joinedHash(base: Pile, keep: i32, source: Pile, count: i32): u64 {
  let hash = base.hash;
  for (let index = base.size - 1; index >= keep; index--) hash = hashWithout(hash, cardAt(base, index));
  for (let index = source.size - count; index < source.size; index++)
    hash = hash * BASE + cardHash(cardAt(source, index));
  return hash;
}
