// The list of first-layer rows that is being gathered for a pile or a table. It holds their addresses.
import { LONGEST_SAMPLE } from '../network/shape';
import { Setting } from './cards';
import { ADDRESS_BYTES, ROW_BYTES, WEIGHTS } from './memory';

export const LIST = memory.data(LONGEST_SAMPLE * ADDRESS_BYTES, 16);
let end: usize = LIST;

export function startList(): void {
  end = LIST;
}

export function listEnd(): usize {
  return end;
}

export function note(feature: i32): void {
  end = noteAt(end, feature);
}

/** Like `note`, for the hot path: the caller holds the list's end, which then stays in a register. */
export function noteAt(at: usize, feature: i32): usize {
  store<usize>(at, WEIGHTS + feature * ROW_BYTES);
  return at + ADDRESS_BYTES;
}

/** Notes a feature that depends on a rank, unless ranks wrap and so are all alike. */
export function noteRanked(feature: i32): void {
  if (!Setting.wraps) note(feature);
}

/** The feature that is listed at an address. */
export function featureListedAt(at: usize): i32 {
  return <i32>((load<usize>(at) - WEIGHTS) / ROW_BYTES);
}

/** A count's class on an axis of this length. */
export function capped(count: i32, axis: i32): i32 {
  return min(count, axis - 1);
}

/** A place in a family's grid: from the place on the axes so far, and a count on one more axis. */
export function cell(place: i32, count: i32, axis: i32): i32 {
  return place * axis + capped(count, axis);
}
