import { instantiate } from '../../engine/bytes';
import { sigmoid } from '../../engine/chance';
import type { Random } from '../../base/random';
import binary from '../kernel/index.ts?base64';
import type { Sample } from './selfplay';

interface Exports {
  memory: WebAssembly.Memory;
  sampleAt: WebAssembly.Global;
  weightsAt: WebAssembly.Global;
  reserve(features: number, weights: number): void;
  forward(count: number): number;
  backward(count: number, error: number): void;
  descend(rate: number, epsilon: number, decay: number): void;
}

export const BATCH = 256;
const REMEMBERED = 600_000;
/** The longest sample kept. Very few, all of three packs, are longer. */
const SLOT = 448;
/** Large, so that a rare feature takes small steps. */
const EPSILON = 0.002;
const DECAY = 0.01;
const WARM_UP_STEPS = 500;

/** A replay buffer, and Adam on cross-entropy over samples drawn from it. */
export class Learner {
  readonly weights: Float32Array;
  private readonly kernel = instantiate<Exports>(binary);
  private readonly input: Uint16Array;
  private readonly inputs = new Uint16Array(REMEMBERED * SLOT);
  private readonly lengths = new Uint16Array(REMEMBERED);
  private readonly targets = new Float32Array(REMEMBERED);
  private written = 0;
  private steps = 0;

  constructor(features: number, weightCount: number) {
    this.kernel.reserve(features, weightCount);
    const { buffer } = this.kernel.memory;
    this.weights = new Float32Array(buffer, Number(this.kernel.weightsAt.value), weightCount);
    this.input = new Uint16Array(buffer, Number(this.kernel.sampleAt.value));
  }

  remember({ inputs, target }: Sample): void {
    if (inputs.length > SLOT) return;
    const slot = this.written++ % REMEMBERED;
    this.inputs.set(inputs, slot * SLOT);
    this.lengths[slot] = inputs.length;
    this.targets[slot] = target;
  }

  value(inputs: Uint16Array): number {
    this.input.set(inputs);
    return this.kernel.forward(inputs.length);
  }

  step(rate: number, pick: Random): void {
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const slot = pick(Math.min(this.written, REMEMBERED));
      const value = this.value(this.inputs.subarray(slot * SLOT, slot * SLOT + this.lengths[slot]));
      this.kernel.backward(this.lengths[slot], (sigmoid(value) - this.targets[slot]) / BATCH);
    }
    this.kernel.descend(rate * Math.min(1, ++this.steps / WARM_UP_STEPS), EPSILON, DECAY);
  }
}
