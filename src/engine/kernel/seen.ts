// The tables that a search has met. Columns are interchangeable to a player who cannot see the cards to come.
import { MAX_NODES, SEEN } from './memory';

let mask = 0;
let count = 0;

export function resetSeen(budget: i32): void {
  mask = min(1 << (33 - clz(budget + 200)), MAX_NODES * 2) - 1;
  count = 0;
  memory.fill(SEEN, 0, (mask + 1) << 3);
}

function insert(hash: u64): bool {
  let index = (<i32>(hash >> 32)) & mask;
  for (let found = load<u64>(SEEN + (index << 3)); found; found = load<u64>(SEEN + (index << 3))) {
    if (found == hash) return false;
    index = (index + 1) & mask;
  }
  store<u64>(SEEN + (index << 3), hash);
  return true;
}

/** Doubles the table, with the far end of its area as a place to put the old one. */
function grow(): void {
  const bytes = (mask + 1) << 3;
  const old = SEEN + MAX_NODES * 4 * 8 - bytes;
  memory.copy(old, SEEN, bytes);
  mask = mask * 2 + 1;
  memory.fill(SEEN, 0, bytes * 2);
  for (let at = 0; at < bytes; at += 8) if (load<u64>(old + at)) insert(load<u64>(old + at));
}

/** Records a table, and says whether it is new. */
export function firstVisit(hash: u64): bool {
  if (!insert(hash)) return false;
  if (++count * 2 > mask && mask < MAX_NODES) grow();
  return true;
}
