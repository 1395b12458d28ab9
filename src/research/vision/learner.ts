// Gradient descent for a network of the picture reader. Weights follow Muon, which evens out the directions of each
// step and so needs far fewer samples than Adam does; biases and the last layer follow Adam.
import { type Matrix, transposed } from '../../vision/machine';
import { extentOf, type Layer, type Network } from '../../vision/network';
import type { Luck } from './luck';

const MOMENTUM = 0.9;
const SQUARE_MEMORY = 0.99;
const DECAY = 0.03;
/** The size of a step of Muon, for one of Adam. */
const MUON_STEP = 0.4;
/** The odd polynomial that, applied over and over, takes a matrix's singular values to about 1. */
const NEWTON_SCHULZ = [3.4445, -4.775, 2.0315];
const NEWTON_ROUNDS = 4;

/** What is learnt about one array of parameters. */
interface Moments {
  readonly values: Float32Array;
  readonly slopes: Float32Array;
  readonly mean: Float32Array;
  readonly square: Float32Array;
}

function adam({ values, slopes, mean, square }: Moments, rate: number): void {
  for (let at = 0; at < values.length; at++) {
    mean[at] = MOMENTUM * mean[at] + (1 - MOMENTUM) * slopes[at];
    square[at] = SQUARE_MEMORY * square[at] + (1 - SQUARE_MEMORY) * slopes[at] ** 2;
    values[at] -= (rate * mean[at]) / (Math.sqrt(square[at]) + 1e-6);
  }
}

function learningLayer({ machine }: Network, layer: Layer, inputSlopes: Float32Array) {
  const [inner, channels] = [layer.weights.rows.length, layer.weights.columns.length];
  const moments = (values: Float32Array): Moments => ({
    values,
    slopes: machine.floats(values.length),
    mean: new Float32Array(values.length),
    square: new Float32Array(values.length),
  });
  const weights = moments(layer.weights.values);
  return {
    layer,
    weights,
    biases: moments(layer.biases),
    weightSlopes: { ...layer.weights, values: weights.slopes },
    patchSlopes: { ...layer.patches, values: inputSlopes },
    outputSlopes: { ...layer.output, values: machine.floats(layer.output.values.length) },
    /** The weights, transposed. */
    turned: machine.matrix(channels, inner),
    spare: machine.matrix(inner, channels),
    squares: [machine.matrix(channels, channels), machine.matrix(channels, channels)],
  };
}
type LearningLayer = ReturnType<typeof learningLayer>;

export class Learner {
  private readonly network: Network;
  private readonly layers: LearningLayer[] = [];

  constructor(network: Network) {
    this.network = network;
    let slopes = network.machine.floats(network.layers[0].input.values.length);
    for (const layer of network.layers) {
      this.layers.push(learningLayer(network, layer, slopes));
      slopes = this.layers[this.layers.length - 1].outputSlopes.values;
    }
  }

  /** A layer that keeps its input's shape starts near the identity, which lets a deep stack learn. */
  randomise(luck: Luck): void {
    for (const { weights, input, output, floor } of this.network.layers) {
      const inner = weights.rows.length;
      const keeps = input.channels === output.channels && input.width === output.width;
      const reach = Math.sqrt(6 / inner) * (keeps || floor < 0 ? 0.3 : 1);
      weights.values.set(weights.values.map(() => luck.between(-reach, reach)));
      for (let channel = 0; keeps && channel < output.channels; channel++)
        weights.values[((inner - output.channels) / 2 + channel) * output.channels + channel] += 0.9;
    }
  }

  /** Call it whenever the weights have changed. */
  beginBatch(): void {
    for (const { weights, biases, turned } of this.layers) {
      const [channels, inner] = [turned.rows.length, turned.columns.length];
      for (let row = 0; row < inner; row++)
        for (let channel = 0; channel < channels; channel++)
          turned.values[channel * inner + row] = weights.values[row * channels + channel];
      weights.slopes.fill(0);
      biases.slopes.fill(0);
    }
  }

  /** Adds the gradient of the last run, once `write` has given its outputs' slopes. Returns its input's, if asked. */
  learn(write: (slopes: Float32Array) => void, reachesInput = false): Float32Array {
    const { machine } = this.network;
    const last = this.layers[this.layers.length - 1];
    write(last.outputSlopes.values.fill(0, 0, extentOf(last.layer.output)));
    for (const { layer, biases, weightSlopes, patchSlopes, outputSlopes, turned } of this.layers.toReversed()) {
      const { height, width, channels, values, rows } = layer.output;
      const places = [values, outputSlopes.values, rows, biases.slopes].map(({ byteOffset }) => byteOffset);
      machine.kernel.deactivate(height * width, channels, ...places, layer.floor);
      machine.multiply(weightSlopes, transposed(layer.patches), outputSlopes, undefined, height * width);
      if (layer === this.layers[0].layer && !reachesInput) break;
      patchSlopes.values.fill(0, 0, extentOf(layer.input));
      machine.multiply(patchSlopes, outputSlopes, turned, height * width);
    }
    return this.layers[0].patchSlopes.values;
  }

  step(rate: number): void {
    for (const each of this.layers) {
      adam(each.biases, rate);
      if (each.layer.floor < 0) adam(each.weights, rate);
      else this.muon(each, rate);
    }
  }

  private muon({ weights: { values, slopes, mean }, weightSlopes, spare, squares }: LearningLayer, rate: number): void {
    let length = 1e-12;
    for (let at = 0; at < values.length; at++) {
      mean[at] = MOMENTUM * mean[at] + slopes[at];
      slopes[at] += MOMENTUM * mean[at];
      length += slopes[at] ** 2;
    }
    scale(weightSlopes, weightSlopes, 1 / Math.sqrt(length));
    const { machine } = this.network;
    const [gram, factor] = squares;
    const [a, b, c] = NEWTON_SCHULZ;
    for (let round = 0; round < NEWTON_ROUNDS; round++) {
      gram.values.fill(0);
      machine.multiply(gram, transposed(weightSlopes), weightSlopes);
      scale(factor, gram, b / c);
      machine.multiply(factor, gram, gram);
      scale(factor, factor, c);
      for (let at = 0; at < factor.values.length; at += factor.rows.length + 1) factor.values[at] += a;
      spare.values.fill(0);
      machine.multiply(spare, weightSlopes, factor);
      slopes.set(spare.values);
    }
    const size = rate * MUON_STEP * Math.sqrt(spare.rows.length);
    for (let at = 0; at < values.length; at++) values[at] = values[at] * (1 - rate * DECAY) - size * slopes[at];
  }
}

function scale({ values: to }: Matrix, { values: from }: Matrix, factor: number): void {
  for (let at = 0; at < to.length; at++) to[at] = from[at] * factor;
}
