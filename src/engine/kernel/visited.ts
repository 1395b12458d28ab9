// The hashes of the tables that a search has met, in an open-addressed table. Zero marks a free slot.
import { HASH_BYTES, MOST_VISITED_SLOTS, VISITED, VISITED_BYTES } from './memory';

/** A search may run this far past its budget. */
const OVERRUN = 200;

let slots = 0;
let count = 0;

/** Clearing costs time, so the table starts at two to four times the budget, and grows if it must. */
export function resetVisited(budget: i32): void {
  const bitsInBudget = 32 - clz(budget + OVERRUN);
  slots = min(2 << bitsInBudget, MOST_VISITED_SLOTS);
  count = 0;
  memory.fill(VISITED, 0, slots * HASH_BYTES);
}

function hashAt(slot: i32): u64 {
  return load<u64>(VISITED + slot * HASH_BYTES);
}

function insert(hash: u64): bool {
  const mask = slots - 1;
  let slot = (<i32>(hash >> 32)) & mask;
  while (hashAt(slot) != 0) {
    if (hashAt(slot) == hash) return false;
    slot = (slot + 1) & mask;
  }
  store<u64>(VISITED + slot * HASH_BYTES, hash);
  return true;
}

/** Doubles the table. The old one waits at the far end of the area while its hashes are put back. */
function grow(): void {
  const bytes = slots * HASH_BYTES;
  const old = VISITED + VISITED_BYTES - bytes;
  memory.copy(old, VISITED, bytes);
  slots *= 2;
  memory.fill(VISITED, 0, bytes * 2);
  for (let at = 0; at < bytes; at += HASH_BYTES) {
    const hash = load<u64>(old + at);
    if (hash != 0) insert(hash);
  }
}

/** Records a table, and says whether it is new. */
export function visit(hash: u64): bool {
  if (!insert(hash)) return false;
  count++;
  if (count * 2 >= slots && slots < MOST_VISITED_SLOTS) grow();
  return true;
}
