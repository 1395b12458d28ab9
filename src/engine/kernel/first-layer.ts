// The network's first layer: a sum of rows, in 16-bit integers. Each table that a search values is much like the last
// one in the same mode, so that sum is kept, and only its terms that differ are replaced.
// The loops are written out vector by vector, which keeps their sums in the processor's registers.
import { MODES } from '../network/features';
import { LIST, listEnd } from './feature-list';
import { ADDRESS_BYTES, PILE_FIELD_BYTES, ROW_BYTES, VECTOR_BYTES } from './memory';
import { Node, NODE_FIELD_BYTES } from './node';

const V = VECTOR_BYTES;

/** The terms are addresses of rows, in groups of 16: one group for the columns, and up to three for the table's features. */
const GROUP_BYTES = 16 * ADDRESS_BYTES;
const TERM_BYTES = 4 * GROUP_BYTES;
const ZERO_ROW = memory.data(ROW_BYTES, 64);
/** For each mode, a sum and then its terms. */
const SUM_BYTES = ROW_BYTES + TERM_BYTES;
const SUMS = memory.data(MODES * SUM_BYTES, 64);
const OLD_TERMS = memory.data(TERM_BYTES, 64);

/** Adds up the listed rows, eight vectors of each at a time. */
export function sumListedRows(out: usize): void {
  const zero = i16x8.splat(0);
  const end = listEnd();
  for (let offset: usize = 0; offset < <usize>ROW_BYTES; offset += 8 * V) {
    let sum0 = zero,
      sum1 = zero,
      sum2 = zero,
      sum3 = zero,
      sum4 = zero,
      sum5 = zero,
      sum6 = zero,
      sum7 = zero;
    for (let at = LIST; at < end; at += ADDRESS_BYTES) {
      const row = load<usize>(at) + offset;
      sum0 = i16x8.add(sum0, v128.load(row));
      sum1 = i16x8.add(sum1, v128.load(row, V));
      sum2 = i16x8.add(sum2, v128.load(row, 2 * V));
      sum3 = i16x8.add(sum3, v128.load(row, 3 * V));
      sum4 = i16x8.add(sum4, v128.load(row, 4 * V));
      sum5 = i16x8.add(sum5, v128.load(row, 5 * V));
      sum6 = i16x8.add(sum6, v128.load(row, 6 * V));
      sum7 = i16x8.add(sum7, v128.load(row, 7 * V));
    }
    const to = out + offset;
    v128.store(to, sum0);
    v128.store(to, sum1, V);
    v128.store(to, sum2, 2 * V);
    v128.store(to, sum3, 3 * V);
    v128.store(to, sum4, 4 * V);
    v128.store(to, sum5, 5 * V);
    v128.store(to, sum6, 6 * V);
    v128.store(to, sum7, 7 * V);
  }
}

/** Starts each mode's sum from the listed rows, which every table of the search shares. */
export function resetFirstLayer(): void {
  sumListedRows(SUMS);
  for (let at = ROW_BYTES; at < SUM_BYTES; at += V) v128.store(SUMS + at, i32x4.splat(<i32>ZERO_ROW));
  for (let mode = 1; mode < MODES; mode++) memory.copy(SUMS + mode * SUM_BYTES, SUMS, SUM_BYTES);
}

/** Replaces four terms, and sets the lanes of those that stay the same. */
function replaceFour(terms: usize, at: usize, from: usize, plus: i32): v128 {
  const old = v128.load(terms + at);
  const rows = i32x4.add(v128.load(from), i32x4.splat(plus));
  v128.store(OLD_TERMS + at, old);
  v128.store(terms + at, rows);
  return i32x4.eq(old, rows);
}

function replaceEight(terms: usize, at: usize, from: usize, plus: i32): v128 {
  return i16x8.narrow_i32x4_s(replaceFour(terms, at, from, plus), replaceFour(terms, at + V, from + V, plus));
}

/** Replaces a group by the addresses at `from`, each with `plus` added. It gives a bit for each term that changes. */
function replaceGroup(terms: usize, group: i32, from: usize, plus: i32): u64 {
  const at = group * GROUP_BYTES;
  const same = i8x16.narrow_i16x8_s(
    replaceEight(terms, at, from, plus),
    replaceEight(terms, at + 2 * V, from + 2 * V, plus),
  );
  return (<u64>i8x16.bitmask(v128.not(same))) << (group * 16);
}

/** The address of the first layer of a table, whose own features are listed up to `end`. A search lists as many for each. */
export function firstLayerOf(node: Node, mode: i32, end: usize): usize {
  const sum = SUMS + mode * SUM_BYTES;
  const terms = sum + ROW_BYTES;
  const unused = i32x4.splat(<i32>ZERO_ROW);
  v128.store(end, unused);
  v128.store(end, unused, V);
  v128.store(end, unused, 2 * V);
  v128.store(end, unused, 3 * V);
  let changes = replaceGroup(terms, 0, changetype<usize>(node) + NODE_FIELD_BYTES, PILE_FIELD_BYTES);
  for (let group = 1, from = LIST; from < end; group++, from += GROUP_BYTES)
    changes |= replaceGroup(terms, group, from, 0);
  for (let offset: usize = 0; offset < <usize>ROW_BYTES; offset += 8 * V) {
    const to = sum + offset;
    let sum0 = v128.load(to),
      sum1 = v128.load(to, V),
      sum2 = v128.load(to, 2 * V),
      sum3 = v128.load(to, 3 * V),
      sum4 = v128.load(to, 4 * V),
      sum5 = v128.load(to, 5 * V),
      sum6 = v128.load(to, 6 * V),
      sum7 = v128.load(to, 7 * V);
    for (let left = changes; left; left &= left - 1) {
      const term = <usize>ctz(left) * ADDRESS_BYTES;
      const added = load<usize>(terms + term) + offset;
      const dropped = load<usize>(term, OLD_TERMS) + offset;
      sum0 = i16x8.add(sum0, i16x8.sub(v128.load(added), v128.load(dropped)));
      sum1 = i16x8.add(sum1, i16x8.sub(v128.load(added, V), v128.load(dropped, V)));
      sum2 = i16x8.add(sum2, i16x8.sub(v128.load(added, 2 * V), v128.load(dropped, 2 * V)));
      // No address is 0. Without these two exits V8 does all 16 loads first, and runs out of registers.
      if (!added) break;
      sum3 = i16x8.add(sum3, i16x8.sub(v128.load(added, 3 * V), v128.load(dropped, 3 * V)));
      sum4 = i16x8.add(sum4, i16x8.sub(v128.load(added, 4 * V), v128.load(dropped, 4 * V)));
      sum5 = i16x8.add(sum5, i16x8.sub(v128.load(added, 5 * V), v128.load(dropped, 5 * V)));
      if (!dropped) break;
      sum6 = i16x8.add(sum6, i16x8.sub(v128.load(added, 6 * V), v128.load(dropped, 6 * V)));
      sum7 = i16x8.add(sum7, i16x8.sub(v128.load(added, 7 * V), v128.load(dropped, 7 * V)));
    }
    v128.store(to, sum0);
    v128.store(to, sum1, V);
    v128.store(to, sum2, 2 * V);
    v128.store(to, sum3, 3 * V);
    v128.store(to, sum4, 4 * V);
    v128.store(to, sum5, 5 * V);
    v128.store(to, sum6, 6 * V);
    v128.store(to, sum7, 7 * V);
  }
  return sum;
}
