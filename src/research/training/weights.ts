import { PART_SIZE, type Searcher, WEIGHT_SCALE, WIDTH } from '../../engine/searcher';
import type { Random } from '../../base/random';

/** As the engine stores them. */
export function quantise(weights: Float32Array): Int16Array {
  const stored = new Int16Array(weights.length);
  for (let at = 0; at < stored.length; at++)
    stored[at] = Math.max(-32767, Math.min(32767, Math.round(weights[at] * WEIGHT_SCALE)));
  return stored;
}

/** Small random weights in the first layer and in the part that all variants share; the other parts start at zero. */
export function firstWeights({ features, weightCount }: Searcher, pick: Random): Float32Array {
  const noise = (size: number): number => (pick(2001) / 1000 - 1) * size;
  const firstLayer = features * WIDTH;
  return Float32Array.from({ length: weightCount }, (_, at) => {
    if (at < firstLayer) return noise(0.015);
    return at < firstLayer + PART_SIZE - 16 ? noise(0.17) : 0;
  });
}
