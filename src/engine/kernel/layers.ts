// Runs the network's upper layers in 16-bit integers, so that every machine gets the same answer.
// The hot loop is written out vector by vector, which keeps its sums in the processor's registers.
import { MODES } from '../network/features';
import {
  FIRST_MODE_PART,
  FIRST_STAGE_PART,
  INNER,
  INNER_BIASES,
  LEAK,
  OUTPUT_BIAS,
  OUTPUT_WEIGHTS,
  PART_SIZE,
  SHARED_PARTS,
  STAGES,
  WEIGHT_SCALE,
} from '../network/shape';
import { capped } from './feature-list';
import { PART_BYTES, PARTS, ROW_BYTES, VECTOR_BYTES, WEIGHT_BYTES } from './memory';

const V = VECTOR_BYTES;
const FLOAT_BYTES = 4;
const SCALE: f32 = <f32>WEIGHT_SCALE;

// The upper layers for each mode, ready to run: the matrix as integers, and then the rest as floats.
const MATRIX_BYTES = INNER_BIASES * WEIGHT_BYTES;
const MATRIX_ROW_BYTES = INNER * WEIGHT_BYTES;
const LAYERS_BYTES = MATRIX_BYTES + (PART_SIZE - INNER_BIASES) * FLOAT_BYTES;
const OUTPUT_WEIGHTS_AFTER_BIASES = (OUTPUT_WEIGHTS - INNER_BIASES) * FLOAT_BYTES;
const OUTPUT_BIAS_AFTER_BIASES = (OUTPUT_BIAS - INNER_BIASES) * FLOAT_BYTES;
const MODE_LAYERS = memory.data(MODES * LAYERS_BYTES, 64);

export function modePart(mode: i32): i32 {
  return FIRST_MODE_PART + mode;
}

export function stagePart(rows: i32): i32 {
  return FIRST_STAGE_PART + capped(rows, STAGES);
}

/** The kernel holds one variant's weights at a time. */
export const VARIANT_PART = SHARED_PARTS;

/** One vector of the sum of the four parts. */
function sumOfParts(offset: usize, mode: i32, rows: i32): v128 {
  const common = PARTS + offset;
  return i16x8.add(
    i16x8.add(v128.load(common), v128.load(common + modePart(mode) * PART_BYTES)),
    i16x8.add(v128.load(common + stagePart(rows) * PART_BYTES), v128.load(common + VARIANT_PART * PART_BYTES)),
  );
}

/** The dot-product instruction multiplies neighbouring pairs, so each two rows of the matrix are interleaved. */
function prepareMatrix(layers: usize, mode: i32, rows: i32): void {
  for (let pair = 0; pair < MATRIX_BYTES; pair += 2 * MATRIX_ROW_BYTES) {
    for (let offset = 0; offset < MATRIX_ROW_BYTES; offset += V) {
      const first = sumOfParts(pair + offset, mode, rows);
      const second = sumOfParts(pair + offset + MATRIX_ROW_BYTES, mode, rows);
      const to = layers + pair + offset * 2;
      v128.store(to, v128.shuffle<i16>(first, second, 0, 8, 1, 9, 2, 10, 3, 11));
      v128.store(to, v128.shuffle<i16>(first, second, 4, 12, 5, 13, 6, 14, 7, 15), V);
    }
  }
}

function prepareFloats(layers: usize, mode: i32, rows: i32): void {
  const unit = f32x4.splat(1 / SCALE);
  for (let offset = 0; offset < PART_BYTES - MATRIX_BYTES; offset += V) {
    const stored = sumOfParts(MATRIX_BYTES + offset, mode, rows);
    const to = layers + MATRIX_BYTES + offset * 2;
    v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(stored)), unit));
    v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(stored)), unit), V);
  }
}

const UNPREPARED = -1;
let preparedRows = UNPREPARED;

export function weightsChanged(): void {
  preparedRows = UNPREPARED;
}

export function prepareUpperLayers(rows: i32): void {
  if (preparedRows == rows) return;
  preparedRows = rows;
  for (let mode = 0; mode < MODES; mode++) {
    prepareMatrix(MODE_LAYERS + mode * LAYERS_BYTES, mode, rows);
    prepareFloats(MODE_LAYERS + mode * LAYERS_BYTES, mode, rows);
  }
}

/** What four second-layer units add to the value, from their integer sums and the address of their biases. */
function outputOf(sums: v128, biases: usize): v128 {
  const input = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.splat(1 / (SCALE * SCALE))), v128.load(biases));
  const active = f32x4.pmax(input, f32x4.mul(input, f32x4.splat(<f32>LEAK)));
  return f32x4.mul(active, v128.load(biases, OUTPUT_WEIGHTS_AFTER_BIASES));
}

/** The value, as log-odds, of a first layer. Four vectors hold the sixteen second-layer sums. */
export function runUpperLayers(firstLayer: usize, mode: i32): f32 {
  const zero = i16x8.splat(0);
  let sums0 = zero,
    sums1 = zero,
    sums2 = zero,
    sums3 = zero;
  let weights = MODE_LAYERS + mode * LAYERS_BYTES;
  for (let at = firstLayer; at < firstLayer + ROW_BYTES; at += V) {
    // Eight first-layer units, taken a pair at a time.
    const units = i16x8.max_s(v128.load(at), zero);
    let pair = v128.shuffle<i32>(units, units, 0, 0, 0, 0);
    sums0 = i32x4.add(sums0, i32x4.dot_i16x8_s(pair, v128.load(weights)));
    sums1 = i32x4.add(sums1, i32x4.dot_i16x8_s(pair, v128.load(weights, V)));
    sums2 = i32x4.add(sums2, i32x4.dot_i16x8_s(pair, v128.load(weights, 2 * V)));
    sums3 = i32x4.add(sums3, i32x4.dot_i16x8_s(pair, v128.load(weights, 3 * V)));
    pair = v128.shuffle<i32>(units, units, 1, 1, 1, 1);
    sums0 = i32x4.add(sums0, i32x4.dot_i16x8_s(pair, v128.load(weights, 4 * V)));
    sums1 = i32x4.add(sums1, i32x4.dot_i16x8_s(pair, v128.load(weights, 5 * V)));
    sums2 = i32x4.add(sums2, i32x4.dot_i16x8_s(pair, v128.load(weights, 6 * V)));
    sums3 = i32x4.add(sums3, i32x4.dot_i16x8_s(pair, v128.load(weights, 7 * V)));
    pair = v128.shuffle<i32>(units, units, 2, 2, 2, 2);
    sums0 = i32x4.add(sums0, i32x4.dot_i16x8_s(pair, v128.load(weights, 8 * V)));
    sums1 = i32x4.add(sums1, i32x4.dot_i16x8_s(pair, v128.load(weights, 9 * V)));
    sums2 = i32x4.add(sums2, i32x4.dot_i16x8_s(pair, v128.load(weights, 10 * V)));
    sums3 = i32x4.add(sums3, i32x4.dot_i16x8_s(pair, v128.load(weights, 11 * V)));
    pair = v128.shuffle<i32>(units, units, 3, 3, 3, 3);
    sums0 = i32x4.add(sums0, i32x4.dot_i16x8_s(pair, v128.load(weights, 12 * V)));
    sums1 = i32x4.add(sums1, i32x4.dot_i16x8_s(pair, v128.load(weights, 13 * V)));
    sums2 = i32x4.add(sums2, i32x4.dot_i16x8_s(pair, v128.load(weights, 14 * V)));
    sums3 = i32x4.add(sums3, i32x4.dot_i16x8_s(pair, v128.load(weights, 15 * V)));
    weights += 8 * MATRIX_ROW_BYTES;
  }
  const biases = weights;
  const outputs = f32x4.add(
    f32x4.add(outputOf(sums0, biases), outputOf(sums1, biases + V)),
    f32x4.add(outputOf(sums2, biases + 2 * V), outputOf(sums3, biases + 3 * V)),
  );
  const total =
    f32x4.extract_lane(outputs, 0) +
    f32x4.extract_lane(outputs, 1) +
    f32x4.extract_lane(outputs, 2) +
    f32x4.extract_lane(outputs, 3);
  return total + load<f32>(biases, OUTPUT_BIAS_AFTER_BIASES);
}
