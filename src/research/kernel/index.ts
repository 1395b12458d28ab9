// Gradient descent on the engine's network, in floating point. It is AssemblyScript: see src/build/assembly.ts.
// Weights lie in the order of the engine's file: first-layer rows, then the parts of the upper layers.
const ROW = 128 * 4;
const INNER_ROW = 16 * 4;
const BIASES = 128 * INNER_ROW;
const OUTPUTS = BIASES + INNER_ROW;
const LAST_BIAS = OUTPUTS + INNER_ROW;
const PART = LAST_BIAS + INNER_ROW;

const SAMPLE = memory.data(2048 * 2, 16);
const HIDDEN = memory.data(ROW, 16);
const HIDDEN_SLOPE = memory.data(ROW, 16);
const MERGED = memory.data(PART, 16);
const INNER = memory.data(INNER_ROW, 16);
const INNER_SLOPE = memory.data(INNER_ROW, 16);
const WEIGHTS: usize = 1 << 16;

export const sampleAt = SAMPLE;
export const weightsAt = WEIGHTS;

/** The size of the weights. Gradients and Adam's two moments follow them, each as large. */
let span: usize = 0;
let common: usize = 0;
let mode: usize = 0;
let stage: usize = 0;
let profile: usize = 0;

export function reserve(features: i32, weights: i32): void {
  span = weights * 4;
  common = WEIGHTS + features * ROW;
  memory.grow(<i32>((WEIGHTS + span * 4) >> 16) + 1);
}

function merge(offset: usize): v128 {
  const sum = f32x4.add(
    f32x4.add(v128.load(common + offset), v128.load(mode + offset)),
    f32x4.add(v128.load(stage + offset), v128.load(profile + offset)),
  );
  v128.store(MERGED + offset, sum);
  return sum;
}

function addTo(at: usize, amount: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amount));
}

function addSlope(offset: usize, slope: v128): void {
  const at = span + offset;
  addTo(common + at, slope);
  addTo(mode + at, slope);
  addTo(stage + at, slope);
  addTo(profile + at, slope);
}

function total(v: v128): f32 {
  return f32x4.extract_lane(v, 0) + f32x4.extract_lane(v, 1) + f32x4.extract_lane(v, 2) + f32x4.extract_lane(v, 3);
}

function rowOf(index: i32): usize {
  return WEIGHTS + <usize>load<u16>(SAMPLE + (index << 1)) * ROW;
}

function sumFirstLayer(count: i32): void {
  for (let part = 0; part < ROW; part += 128) {
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a,
      e = a,
      f = a,
      g = a,
      h = a;
    for (let index = 3; index < count; index++) {
      const row = rowOf(index) + part;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
      e = f32x4.add(e, v128.load(row, 64));
      f = f32x4.add(f, v128.load(row, 80));
      g = f32x4.add(g, v128.load(row, 96));
      h = f32x4.add(h, v128.load(row, 112));
    }
    const to = HIDDEN + part;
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

function leak(z: v128): v128 {
  return v128.bitselect(f32x4.splat(1), f32x4.splat(0.1), f32x4.gt(z, f32x4.splat(0)));
}

/** The network's value of the sample, as log-odds. */
export function forward(count: i32): f32 {
  mode = common + <usize>load<u16>(SAMPLE) * PART;
  stage = common + <usize>load<u16>(SAMPLE, 2) * PART;
  profile = common + <usize>load<u16>(SAMPLE, 4) * PART;
  sumFirstLayer(count);
  for (let at = 0; at < INNER_ROW; at += 16) v128.store(INNER + at, merge(BIASES + at));
  for (let unit = 0; unit < 128; unit++) {
    const active = load<f32>(HIDDEN + (unit << 2));
    if (active <= 0) continue;
    for (let at = 0; at < INNER_ROW; at += 16)
      addTo(INNER + at, f32x4.mul(f32x4.splat(active), merge(unit * INNER_ROW + at)));
  }
  let value = f32x4.extract_lane(merge(LAST_BIAS), 0);
  for (let at = 0; at < INNER_ROW; at += 16) {
    const z = v128.load(INNER + at);
    value += total(f32x4.mul(f32x4.mul(z, leak(z)), merge(OUTPUTS + at)));
  }
  return value;
}

/** Adds the gradient for the sample last run forward, given the slope of the loss at its output. */
export function backward(count: i32, error: f32): void {
  addSlope(LAST_BIAS, f32x4(error, 0, 0, 0));
  for (let at = 0; at < INNER_ROW; at += 16) {
    const z = v128.load(INNER + at);
    const passed = f32x4.mul(leak(z), f32x4.splat(error));
    const slope = f32x4.mul(passed, v128.load(MERGED + OUTPUTS + at));
    v128.store(INNER_SLOPE + at, slope);
    addSlope(OUTPUTS + at, f32x4.mul(passed, z));
    addSlope(BIASES + at, slope);
  }
  for (let unit = 0; unit < 128; unit++) {
    const active = load<f32>(HIDDEN + (unit << 2));
    let sum = f32x4.splat(0);
    for (let at = 0; active > 0 && at < INNER_ROW; at += 16) {
      const slope = v128.load(INNER_SLOPE + at);
      sum = f32x4.add(sum, f32x4.mul(slope, v128.load(MERGED + unit * INNER_ROW + at)));
      addSlope(unit * INNER_ROW + at, f32x4.mul(slope, f32x4.splat(active)));
    }
    store<f32>(HIDDEN_SLOPE + (unit << 2), total(sum));
  }
  for (let part = 0; part < ROW; part += 128) {
    const from = HIDDEN_SLOPE + part;
    const a = v128.load(from),
      b = v128.load(from, 16),
      c = v128.load(from, 32),
      d = v128.load(from, 48);
    const e = v128.load(from, 64),
      f = v128.load(from, 80),
      g = v128.load(from, 96),
      h = v128.load(from, 112);
    const offset = span + part;
    for (let index = 3; index < count; index++) {
      const row = rowOf(index) + offset;
      addTo(row, a);
      addTo(row + 16, b);
      addTo(row + 32, c);
      addTo(row + 48, d);
      addTo(row + 64, e);
      addTo(row + 80, f);
      addTo(row + 96, g);
      addTo(row + 112, h);
    }
  }
}

/** One step of Adam with weight decay, which also clears the gradient. */
export function descend(rate: f32, epsilon: f32, decay: f32): void {
  // A floor under both moments keeps them out of the denormal range, where arithmetic is slow.
  const floor = f32x4.splat(1e-20),
    fast = f32x4.splat(0.1),
    slow = f32x4.splat(0.001);
  const keep = f32x4.splat(1 - rate * decay),
    step = f32x4.splat(rate),
    small = f32x4.splat(epsilon);
  const size = span;
  for (let at = WEIGHTS; at < WEIGHTS + size; at += 16) {
    const slope = f32x4.add(v128.load(at + size), floor);
    let mean = v128.load(at + size * 2),
      square = v128.load(at + size * 3);
    mean = f32x4.add(mean, f32x4.mul(fast, f32x4.sub(slope, mean)));
    square = f32x4.add(
      square,
      f32x4.mul(slow, f32x4.sub(f32x4.mul(slope, f32x4.add(slope, f32x4.splat(1e-12))), square)),
    );
    const move = f32x4.div(f32x4.mul(step, mean), f32x4.add(f32x4.sqrt(f32x4.abs(square)), small));
    v128.store(at, f32x4.sub(f32x4.mul(v128.load(at), keep), move));
    v128.store(at + size, f32x4.splat(0));
    v128.store(at + size * 2, mean);
    v128.store(at + size * 3, square);
  }
}
