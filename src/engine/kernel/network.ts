// Runs the network in 16-bit integers, so every machine gets the same answer.
import { INNER, PART_BYTES, PART_WEIGHTS, ROW_BYTES, WEIGHTS, WIDTH } from './memory';

/** What happens next on a table: the player moves, a card turns, or a row is dealt. */
export const TO_MOVE = 0;
export const TO_TURN = 1;
export const TO_DEAL = 2;

const SCALE: f32 = 2048;
const MATRIX_BYTES = WIDTH * INNER * 2;
const HEAD_BYTES = MATRIX_BYTES + 3 * INNER * 4;
const HEADS = memory.data(3 * HEAD_BYTES, 64);
const SUM = memory.data(ROW_BYTES, 64);

/** The addresses of the first-layer rows to add up. */
export const ROWS = memory.data(2048 * 4, 16);

/** Lists a feature at `at`, and returns where the next one goes. */
export function note(at: usize, feature: i32): usize {
  store<u32>(at, <u32>WEIGHTS + feature * ROW_BYTES);
  return at + 4;
}

/** Adds the rows listed from ROWS up to `end`. Half a row at a time fits the processor's registers. */
export function sumRows(end: usize, out: usize): void {
  for (let half: usize = 0; half < <usize>ROW_BYTES; half += 128) {
    let a = i16x8.splat(0),
      b = a,
      c = a,
      d = a,
      e = a,
      f = a,
      g = a,
      h = a;
    for (let at = ROWS; at < end; at += 4) {
      const row = <usize>load<u32>(at) + half;
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
      e = i16x8.add(e, v128.load(row, 64));
      f = i16x8.add(f, v128.load(row, 80));
      g = i16x8.add(g, v128.load(row, 96));
      h = i16x8.add(h, v128.load(row, 112));
    }
    const to = out + half;
    v128.store(to, a);
    v128.store(to, b, 16);
    v128.store(to, c, 32);
    v128.store(to, d, 48);
    v128.store(to, e, 64);
    v128.store(to, f, 80);
    v128.store(to, g, 96);
    v128.store(to, h, 112);
  }
}

// The upper layers are the sum of four parts: a common one, the mode's, the stage's and the variant's.
export function modePart(mode: i32): i32 {
  return 1 + mode;
}
export function stagePart(rows: i32): i32 {
  return 4 + min(rows, 5);
}
export function profilePart(profile: i32): i32 {
  return 10 + profile;
}

function merged(offset: usize, mode: i32, rows: i32, profile: i32): v128 {
  const at = PART_WEIGHTS + offset;
  return i16x8.add(
    i16x8.add(v128.load(at), v128.load(at + modePart(mode) * PART_BYTES)),
    i16x8.add(v128.load(at + stagePart(rows) * PART_BYTES), v128.load(at + profilePart(profile) * PART_BYTES)),
  );
}

let preparedFor = -1;

export function weightsChanged(): void {
  preparedFor = -1;
}

/** Adds up the parts, weaving each two rows together for the dot-product instruction. */
export function prepareHeads(rows: i32, profile: i32): void {
  if (preparedFor == profile * 256 + rows) return;
  preparedFor = profile * 256 + rows;
  for (let mode = 0; mode < 3; mode++) {
    const head = HEADS + mode * HEAD_BYTES;
    for (let pair = 0; pair < MATRIX_BYTES; pair += 64) {
      for (let half = 0; half < 32; half += 16) {
        const a = merged(pair + half, mode, rows, profile);
        const b = merged(pair + half + 32, mode, rows, profile);
        v128.store(head + pair + half * 2, v128.shuffle<i16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11));
        v128.store(head + pair + half * 2, v128.shuffle<i16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15), 16);
      }
    }
    const unit = f32x4.splat(1 / SCALE);
    for (let at = 0; at < 3 * INNER * 2; at += 16) {
      const whole = merged(MATRIX_BYTES + at, mode, rows, profile);
      const to = head + MATRIX_BYTES + at * 2;
      v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(whole)), unit));
      v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(whole)), unit), 16);
    }
  }
}

function output(sum: v128, at: usize): v128 {
  const z = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(sum), f32x4.splat(1 / (SCALE * SCALE))), v128.load(at));
  return f32x4.mul(f32x4.pmax(z, f32x4.mul(z, f32x4.splat(0.1))), v128.load(at, INNER * 4));
}

/** The value, as log-odds, of the table whose rows are listed up to `end`. */
export function runNetwork(end: usize, mode: i32): f32 {
  sumRows(end, SUM);
  const zero = i16x8.splat(0);
  let a = zero,
    b = zero,
    c = zero,
    d = zero;
  let weights = HEADS + mode * HEAD_BYTES;
  for (let at = SUM; at < SUM + ROW_BYTES; at += 16, weights += 256) {
    const eight = i16x8.max_s(v128.load(at), zero);
    let pair = v128.shuffle<i32>(eight, eight, 0, 0, 0, 0);
    a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(weights)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(weights, 16)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(weights, 32)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(weights, 48)));
    pair = v128.shuffle<i32>(eight, eight, 1, 1, 1, 1);
    a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(weights, 64)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(weights, 80)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(weights, 96)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(weights, 112)));
    pair = v128.shuffle<i32>(eight, eight, 2, 2, 2, 2);
    a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(weights, 128)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(weights, 144)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(weights, 160)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(weights, 176)));
    pair = v128.shuffle<i32>(eight, eight, 3, 3, 3, 3);
    a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(weights, 192)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(weights, 208)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(weights, 224)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(weights, 240)));
  }
  const y = f32x4.add(
    f32x4.add(output(a, weights), output(b, weights + 16)),
    f32x4.add(output(c, weights + 32), output(d, weights + 48)),
  );
  const total =
    f32x4.extract_lane(y, 0) + f32x4.extract_lane(y, 1) + f32x4.extract_lane(y, 2) + f32x4.extract_lane(y, 3);
  return total + load<f32>(weights, 2 * INNER * 4);
}
