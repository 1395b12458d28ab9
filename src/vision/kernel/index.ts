// The arithmetic of the reader's networks. It is AssemblyScript: see docs/kernel.md.
// A matrix is an address and tables of byte offsets, one for its rows and one for its columns. So a convolution and both
// of its gradients are the same product, and no patch is ever copied.

/** The bytes in a vector. */
const V = 16;
/** One row's terms: each is a factor that is not zero, and the offset of its row of B. They fit in the first page. */
const TERM_BYTES = 8;
const TERMS = memory.data(8000 * TERM_BYTES, V);

function entry(table: usize, index: i32): usize {
  return load<u32>(table + ((<usize>index) << 2));
}

function addTo(at: usize, low: v128, high: v128): void {
  v128.store(at, f32x4.add(v128.load(at), low));
  v128.store(at, f32x4.add(v128.load(at, V), high), V);
}

function plus(sum: v128, factor: v128, values: v128): v128 {
  return f32x4.add(sum, f32x4.mul(factor, values));
}

/** Adds up the terms over 8, 16 or 32 columns. It is inlined, so the tests of `columns` cost nothing. */
// prettier-ignore
function addTerms(columns: i32, end: usize, b: usize, c: usize, cColumns: usize): void {
  const zero = f32x4.splat(0);
  let s0 = zero, s1 = zero, s2 = zero, s3 = zero, s4 = zero, s5 = zero, s6 = zero, s7 = zero;
  for (let term = TERMS; term < end; term += TERM_BYTES) {
    const factor = v128.load32_splat(term);
    const at = b + load<u32>(term, 4);
    s0 = plus(s0, factor, v128.load(at));
    s1 = plus(s1, factor, v128.load(at, V));
    if (columns === 8) continue;
    s2 = plus(s2, factor, v128.load(at, 2 * V));
    s3 = plus(s3, factor, v128.load(at, 3 * V));
    if (columns === 16) continue;
    s4 = plus(s4, factor, v128.load(at, 4 * V));
    s5 = plus(s5, factor, v128.load(at, 5 * V));
    s6 = plus(s6, factor, v128.load(at, 6 * V));
    s7 = plus(s7, factor, v128.load(at, 7 * V));
  }
  addTo(c + entry(cColumns, 0), s0, s1);
  if (columns > 8) addTo(c + entry(cColumns, 8), s2, s3);
  if (columns > 16) addTo(c + entry(cColumns, 16), s4, s5);
  if (columns > 16) addTo(c + entry(cColumns, 24), s6, s7);
}

/** C += A × B. Most of A is zeros, which are skipped. Each row of B, and each eight columns of C, lie side by side. */
// prettier-ignore
export function multiply(
  rows: i32, inner: i32, columns: i32,
  a: usize, aRows: usize, aColumns: usize,
  b: usize, bRows: usize,
  c: usize, cRows: usize, cColumns: usize,
): void {
  for (let row = 0; row < rows; row++) {
    const from = a + entry(aRows, row);
    let end = TERMS;
    for (let step: usize = 0; step < (<usize>inner) << 2; step += 4) {
      const bits = load<u32>(from + load<u32>(aColumns + step));
      store<u32>(end, bits);
      store<u32>(end, load<u32>(bRows + step), 4);
      end += TERM_BYTES * <usize>(bits !== 0);
    }
    const to = c + entry(cRows, row);
    const bytes = (<usize>columns) << 2;
    let done: usize = 0;
    for (; done + 8 * V <= bytes; done += 8 * V) inline.always(addTerms(32, end, b + done, to, cColumns + done));
    if (columns & 16) inline.always(addTerms(16, end, b + done, to, cColumns + done));
    if (columns & 8) inline.always(addTerms(8, end, b + bytes - 2 * V, to, cColumns + bytes - 2 * V));
  }
}

/** Adds the biases to each row, and raises what is then below `floor`. */
export function activate(rows: i32, columns: i32, values: usize, table: usize, biases: usize, floor: f32): void {
  for (let row = 0; row < rows; row++) {
    const at = values + entry(table, row);
    for (let offset: usize = 0; offset < (<usize>columns) << 2; offset += V) {
      const sum = f32x4.add(v128.load(at + offset), v128.load(biases + offset));
      v128.store(at + offset, f32x4.pmax(sum, f32x4.splat(floor)));
    }
  }
}

/** The way back through `activate`: clears the slopes of raised values, and adds the rest to the biases' slopes. */
// prettier-ignore
export function deactivate(
  rows: i32, columns: i32, values: usize, slopes: usize, table: usize, biasSlopes: usize, floor: f32,
): void {
  for (let row = 0; row < rows; row++) {
    for (let offset: usize = 0; offset < (<usize>columns) << 2; offset += V) {
      const at = entry(table, row) + offset;
      const slope = v128.and(v128.load(slopes + at), f32x4.gt(v128.load(values + at), f32x4.splat(floor)));
      v128.store(slopes + at, slope);
      v128.store(biasSlopes + offset, f32x4.add(v128.load(biasSlopes + offset), slope));
    }
  }
}
