import type { Random } from '../../base/random';
import { sigmoid } from '../../engine/chance';
import { instantiate } from '../../base/embedded';
import { SHARED_ROWS, VARIANT_ROWS } from '../../engine/network/features';
import { rowCount, weightCount } from '../../engine/network/network';
import { SAMPLE_PARTS } from '../../engine/network/shape';
import binary from '../kernel/index.ts?base64';

interface TrainerExports {
  memory: WebAssembly.Memory;
  sampleAt: WebAssembly.Global;
  weightsAt: WebAssembly.Global;
  reserve(rows: number, weights: number): void;
  forward(entries: number): number;
  backward(entries: number, slopeAtOutput: number): void;
  descend(rate: number, epsilon: number, decay: number): void;
}

/** A table as the Searcher lists it, and the reward, from 0 to 1, that the network should expect there. */
export interface Sample {
  readonly entries: Uint16Array;
  readonly target: number;
}

export const SAMPLES_PER_STEP = 256;
const BUFFERED_SAMPLES = 600_000;
/** The longest sample kept. Very few, all of three packs, are longer. */
const SLOT_SIZE = 448;
/** Large, so that a rare feature takes small steps. */
const EPSILON = 0.002;
const DECAY = 0.01;
const WARM_UP_STEPS = 500;
const VARIANT_PART_ENTRY = SAMPLE_PARTS - 1;

/** The Searcher lists a table as if its variant were the network's only one. This points it at the variant's place. */
export function entriesInPlace(entries: Uint16Array, variantPlace: number): Uint16Array {
  if (variantPlace === 0) return entries;
  const moved = entries.map((entry) => (entry >= SHARED_ROWS ? entry + variantPlace * VARIANT_ROWS : entry));
  moved[VARIANT_PART_ENTRY] += variantPlace;
  return moved;
}

/** A replay buffer, and Adam on cross-entropy over samples drawn from it. */
export class Learner {
  readonly weights: Float32Array;
  private readonly kernel = instantiate<TrainerExports>(binary);
  private readonly input: Uint16Array;
  private readonly slots = new Uint16Array(BUFFERED_SAMPLES * SLOT_SIZE);
  private readonly lengths = new Uint16Array(BUFFERED_SAMPLES);
  private readonly targets = new Float32Array(BUFFERED_SAMPLES);
  private remembered = 0;
  private steps = 0;

  constructor(variants: number) {
    this.kernel.reserve(rowCount(variants), weightCount(variants));
    const { buffer } = this.kernel.memory;
    this.weights = new Float32Array(buffer, Number(this.kernel.weightsAt.value), weightCount(variants));
    this.input = new Uint16Array(buffer, Number(this.kernel.sampleAt.value));
  }

  /** Once the buffer is full, each sample takes the place of the oldest. */
  remember({ entries, target }: Sample): void {
    if (entries.length > SLOT_SIZE) return;
    const slot = this.remembered % BUFFERED_SAMPLES;
    this.remembered++;
    this.slots.set(entries, slot * SLOT_SIZE);
    this.lengths[slot] = entries.length;
    this.targets[slot] = target;
  }

  value(entries: Uint16Array): number {
    this.input.set(entries);
    return this.kernel.forward(entries.length);
  }

  step(rate: number, pick: Random): void {
    for (let drawn = 0; drawn < SAMPLES_PER_STEP; drawn++) {
      const slot = pick(Math.min(this.remembered, BUFFERED_SAMPLES));
      const length = this.lengths[slot];
      const value = this.value(this.slots.subarray(slot * SLOT_SIZE, slot * SLOT_SIZE + length));
      this.kernel.backward(length, (sigmoid(value) - this.targets[slot]) / SAMPLES_PER_STEP);
    }
    this.steps++;
    this.kernel.descend(rate * Math.min(1, this.steps / WARM_UP_STEPS), EPSILON, DECAY);
  }
}
