// Gradient descent on the engine's network, in floating point. It is AssemblyScript: see docs/kernel.md.
// The weights lie in the order of a network's file. After them come three arrays of the same size and order: the
// gradient, and Adam's running means of the gradient and of its square.
import {
  INNER,
  INNER_BIASES,
  LEAK,
  LONGEST_SAMPLE,
  OUTPUT_BIAS,
  OUTPUT_WEIGHTS,
  PART_SIZE,
  SAMPLE_PARTS,
  WIDTH,
} from '../../engine/network/shape';

const FLOAT_BYTES = 4;
const ENTRY_BYTES = 2;
/** The bytes in a vector. */
const V = 16;
const PAGE_BYTES = 1 << 16;

const ROW_BYTES = WIDTH * FLOAT_BYTES;
const INNER_BYTES = INNER * FLOAT_BYTES;
const PART_BYTES = PART_SIZE * FLOAT_BYTES;
// Offsets within a part.
const BIASES = INNER_BIASES * FLOAT_BYTES;
const OUTPUTS = OUTPUT_WEIGHTS * FLOAT_BYTES;
const LAST_BIAS = OUTPUT_BIAS * FLOAT_BYTES;

// Adam's running means forget at these rates.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.001;
/** Added to each gradient, these keep both means out of the denormal range, where arithmetic is slow. */
const MEAN_FLOOR: f32 = 1e-20;
const SQUARE_FLOOR: f32 = 1e-12;

const SAMPLE = memory.data(LONGEST_SAMPLE * ENTRY_BYTES, 16);
// What the forward pass leaves for the backward one: each layer's inputs, and the sum of the sample's four parts.
const FIRST_LAYER = memory.data(ROW_BYTES, 16);
const SECOND_LAYER = memory.data(INNER_BYTES, 16);
const SUMMED_PARTS = memory.data(PART_BYTES, 16);
// The slope of the loss at each layer's inputs.
const FIRST_SLOPES = memory.data(ROW_BYTES, 16);
const SECOND_SLOPES = memory.data(INNER_BYTES, 16);
const WEIGHTS: usize = PAGE_BYTES;

export const sampleAt = SAMPLE;
export const weightsAt = WEIGHTS;

/** The size of each of the four arrays, and so the distance from a weight to its gradient. */
let arrayBytes: usize = 0;
// The addresses of the sample's four parts.
let commonPart: usize = 0;
let modePart: usize = 0;
let stagePart: usize = 0;
let variantPart: usize = 0;

export function reserve(rows: i32, weights: i32): void {
  arrayBytes = weights * FLOAT_BYTES;
  commonPart = WEIGHTS + rows * ROW_BYTES;
  memory.grow(<i32>((WEIGHTS + arrayBytes * 4) / PAGE_BYTES) + 1);
}

function entryAt(index: i32): usize {
  return <usize>load<u16>(SAMPLE + index * ENTRY_BYTES);
}

/** One vector of the sum of the four parts, which is also kept for the backward pass. */
function sumParts(offset: usize): v128 {
  const sum = f32x4.add(
    f32x4.add(v128.load(commonPart + offset), v128.load(modePart + offset)),
    f32x4.add(v128.load(stagePart + offset), v128.load(variantPart + offset)),
  );
  v128.store(SUMMED_PARTS + offset, sum);
  return sum;
}

function addTo(at: usize, amount: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amount));
}

function addToPartGradients(offset: usize, slope: v128): void {
  const gradient = arrayBytes + offset;
  addTo(commonPart + gradient, slope);
  addTo(modePart + gradient, slope);
  addTo(stagePart + gradient, slope);
  addTo(variantPart + gradient, slope);
}

function sumOfLanes(v: v128): f32 {
  return f32x4.extract_lane(v, 0) + f32x4.extract_lane(v, 1) + f32x4.extract_lane(v, 2) + f32x4.extract_lane(v, 3);
}

/** Eight vectors at a time, written out so that they stay in registers. */
function sumFirstLayer(entries: i32): void {
  const zero = f32x4.splat(0);
  for (let offset = 0; offset < ROW_BYTES; offset += 8 * V) {
    let sum0 = zero,
      sum1 = zero,
      sum2 = zero,
      sum3 = zero,
      sum4 = zero,
      sum5 = zero,
      sum6 = zero,
      sum7 = zero;
    for (let index = SAMPLE_PARTS; index < entries; index++) {
      const row = WEIGHTS + entryAt(index) * ROW_BYTES + offset;
      sum0 = f32x4.add(sum0, v128.load(row));
      sum1 = f32x4.add(sum1, v128.load(row, V));
      sum2 = f32x4.add(sum2, v128.load(row, 2 * V));
      sum3 = f32x4.add(sum3, v128.load(row, 3 * V));
      sum4 = f32x4.add(sum4, v128.load(row, 4 * V));
      sum5 = f32x4.add(sum5, v128.load(row, 5 * V));
      sum6 = f32x4.add(sum6, v128.load(row, 6 * V));
      sum7 = f32x4.add(sum7, v128.load(row, 7 * V));
    }
    const to = FIRST_LAYER + offset;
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

/** The slope of second-layer units at these inputs. */
function leakyGain(inputs: v128): v128 {
  return v128.bitselect(f32x4.splat(1), f32x4.splat(<f32>LEAK), f32x4.gt(inputs, f32x4.splat(0)));
}

/** The network's value of the sample, as log-odds. */
export function forward(entries: i32): f32 {
  modePart = commonPart + entryAt(0) * PART_BYTES;
  stagePart = commonPart + entryAt(1) * PART_BYTES;
  variantPart = commonPart + entryAt(2) * PART_BYTES;
  sumFirstLayer(entries);
  for (let at = 0; at < INNER_BYTES; at += V) v128.store(SECOND_LAYER + at, sumParts(BIASES + at));
  for (let unit = 0; unit < WIDTH; unit++) {
    const activity = load<f32>(FIRST_LAYER + unit * FLOAT_BYTES);
    if (activity <= 0) continue;
    for (let at = 0; at < INNER_BYTES; at += V)
      addTo(SECOND_LAYER + at, f32x4.mul(f32x4.splat(activity), sumParts(unit * INNER_BYTES + at)));
  }
  let value = f32x4.extract_lane(sumParts(LAST_BIAS), 0);
  for (let at = 0; at < INNER_BYTES; at += V) {
    const inputs = v128.load(SECOND_LAYER + at);
    value += sumOfLanes(f32x4.mul(f32x4.mul(inputs, leakyGain(inputs)), sumParts(OUTPUTS + at)));
  }
  return value;
}

function backThroughOutput(slopeAtOutput: f32): void {
  addToPartGradients(LAST_BIAS, f32x4(slopeAtOutput, 0, 0, 0));
  for (let at = 0; at < INNER_BYTES; at += V) {
    const inputs = v128.load(SECOND_LAYER + at);
    const passed = f32x4.mul(leakyGain(inputs), f32x4.splat(slopeAtOutput));
    const slopes = f32x4.mul(passed, v128.load(SUMMED_PARTS + OUTPUTS + at));
    v128.store(SECOND_SLOPES + at, slopes);
    addToPartGradients(OUTPUTS + at, f32x4.mul(passed, inputs));
    addToPartGradients(BIASES + at, slopes);
  }
}

function backThroughMatrix(): void {
  for (let unit = 0; unit < WIDTH; unit++) {
    const activity = load<f32>(FIRST_LAYER + unit * FLOAT_BYTES);
    let sum = f32x4.splat(0);
    if (activity > 0) {
      for (let at = 0; at < INNER_BYTES; at += V) {
        const slopes = v128.load(SECOND_SLOPES + at);
        sum = f32x4.add(sum, f32x4.mul(slopes, v128.load(SUMMED_PARTS + unit * INNER_BYTES + at)));
        addToPartGradients(unit * INNER_BYTES + at, f32x4.mul(slopes, f32x4.splat(activity)));
      }
    }
    store<f32>(FIRST_SLOPES + unit * FLOAT_BYTES, sumOfLanes(sum));
  }
}

function backThroughRows(entries: i32): void {
  for (let offset = 0; offset < ROW_BYTES; offset += 8 * V) {
    const from = FIRST_SLOPES + offset;
    const slopes0 = v128.load(from);
    const slopes1 = v128.load(from, V);
    const slopes2 = v128.load(from, 2 * V);
    const slopes3 = v128.load(from, 3 * V);
    const slopes4 = v128.load(from, 4 * V);
    const slopes5 = v128.load(from, 5 * V);
    const slopes6 = v128.load(from, 6 * V);
    const slopes7 = v128.load(from, 7 * V);
    const gradients = WEIGHTS + arrayBytes + offset;
    for (let index = SAMPLE_PARTS; index < entries; index++) {
      const row = gradients + entryAt(index) * ROW_BYTES;
      addTo(row, slopes0);
      addTo(row + V, slopes1);
      addTo(row + 2 * V, slopes2);
      addTo(row + 3 * V, slopes3);
      addTo(row + 4 * V, slopes4);
      addTo(row + 5 * V, slopes5);
      addTo(row + 6 * V, slopes6);
      addTo(row + 7 * V, slopes7);
    }
  }
}

/** Adds the gradient for the sample last run forward, given the slope of the loss at its output. */
export function backward(entries: i32, slopeAtOutput: f32): void {
  backThroughOutput(slopeAtOutput);
  backThroughMatrix();
  backThroughRows(entries);
}

function movedTowards(mean: v128, latest: v128, rate: f32): v128 {
  return f32x4.add(mean, f32x4.mul(f32x4.splat(rate), f32x4.sub(latest, mean)));
}

/** One step of Adam with weight decay, which also clears the gradient. */
export function descend(rate: f32, epsilon: f32, decay: f32): void {
  const kept = f32x4.splat(1 - rate * decay);
  const bytes = arrayBytes;
  for (let weightAt = WEIGHTS; weightAt < WEIGHTS + bytes; weightAt += V) {
    const gradientAt = weightAt + bytes;
    const meanAt = gradientAt + bytes;
    const squareAt = meanAt + bytes;
    const gradient = f32x4.add(v128.load(gradientAt), f32x4.splat(MEAN_FLOOR));
    const squared = f32x4.mul(gradient, f32x4.add(gradient, f32x4.splat(SQUARE_FLOOR)));
    const mean = movedTowards(v128.load(meanAt), gradient, MEAN_RATE);
    const square = movedTowards(v128.load(squareAt), squared, SQUARE_RATE);
    const scale = f32x4.add(f32x4.sqrt(f32x4.abs(square)), f32x4.splat(epsilon));
    const change = f32x4.div(f32x4.mul(f32x4.splat(rate), mean), scale);
    v128.store(weightAt, f32x4.sub(f32x4.mul(v128.load(weightAt), kept), change));
    v128.store(gradientAt, f32x4.splat(0));
    v128.store(meanAt, mean);
    v128.store(squareAt, square);
  }
}
