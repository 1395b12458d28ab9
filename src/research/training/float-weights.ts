// Training works in floating point, and the engine in 16-bit integers.
import type { Random } from '../../base/random';
import { nearestAmong } from '../../engine/network/nearest-variant';
import { type Network, rowCount, weightCount, weightsWith } from '../../engine/network/network';
import { OUTPUT_BIAS, WEIGHT_SCALE, WIDTH } from '../../engine/network/shape';
import { rulesOf, type VariantId } from '../../rules/variant';

const LARGEST_STORED = 32767;
const ROW_NOISE = 0.015;
const PART_NOISE = 0.17;

export function quantise(weights: Float32Array): Int16Array {
  const stored = new Int16Array(weights.length);
  for (let at = 0; at < stored.length; at++)
    stored[at] = Math.max(-LARGEST_STORED, Math.min(LARGEST_STORED, Math.round(weights[at] * WEIGHT_SCALE)));
  return stored;
}

/** Small random weights in the first layer and in the common part. The other parts start at zero. */
export function randomWeights(variants: number, pick: Random): Float32Array {
  const noise = (size: number): number => (pick(2001) / 1000 - 1) * size;
  const firstLayer = rowCount(variants) * WIDTH;
  return Float32Array.from({ length: weightCount(variants) }, (_, at) => {
    if (at < firstLayer) return noise(ROW_NOISE);
    return at < firstLayer + OUTPUT_BIAS ? noise(PART_NOISE) : 0;
  });
}

/** Weights to go on from. A variant that the network does not know starts as a copy of the nearest that it does. */
export function inheritedWeights(network: Network, variants: readonly VariantId[]): Float32Array {
  const sources = variants.map(rulesOf).map(nearestAmong(network.variants));
  return Float32Array.from(weightsWith(network, sources), (stored) => stored / WEIGHT_SCALE);
}
