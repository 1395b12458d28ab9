// Top runs can be shuffled between columns in countless ways that change little, and those would swamp a search.
// So tables are grouped by what they can lead to, and a group that has had many turns waits for the others.
//
// A table's floor is what lies under its top runs. Its family is its floor and the ranks that are exposed.
// Both are found by hash. Two that share a slot count as one, which only changes the order of the search.
import { FAMILIES, FAMILY_BYTES, FLOOR_BYTES, FLOORS, MOST_FAMILIES } from './memory';
import { Node } from './node';

@unmanaged
export class Floor {
  expansions: u16;
}

@unmanaged
export class Family {
  expansions: u16;
  /** Has any of its tables been valued? If so, the other fields describe the most promising. */
  hasLeader: bool;
  suitJoins: u8;
  value: f32;
  searchValue: f32;
}

/** Even a search with no budget values a few tables. */
const SPARE_SLOTS = 100;

let slotMask = 0;

/** Clearing the slots costs time, so there are only two to four for each unit of the budget. */
export function resetFamilies(budget: i32): void {
  const bits = 32 - clz(budget + SPARE_SLOTS);
  const slots = min(2 << bits, MOST_FAMILIES);
  slotMask = slots - 1;
  memory.fill(FLOORS, 0, slots * FLOOR_BYTES);
  memory.fill(FAMILIES, 0, slots * FAMILY_BYTES);
}

export function floorOf(node: Node): Floor {
  return changetype<Floor>(FLOORS + (node.floorKey & slotMask) * FLOOR_BYTES);
}

export function familyOf(node: Node): Family {
  return changetype<Family>(FAMILIES + ((node.floorKey + node.exposedKey) & slotMask) * FAMILY_BYTES);
}
