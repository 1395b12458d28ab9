import { type Lift, type Rules, VARIANT_IDS, type VariantId } from '../rules/variant';
import { instantiate } from './bytes';
import binary from './kernel/index.ts?base64';
import { profileOf } from './profile';
import type { RunMove, Table } from './table';

interface Exports extends Record<'inputAt' | 'weightsAt' | 'nodesAt' | 'offersAt' | 'sampleAt', WebAssembly.Global> {
  memory: WebAssembly.Memory;
  featureCount: WebAssembly.Global;
  partCount: WebAssembly.Global;
  weightsChanged(): void;
  configure(columns: number, liftBits: number, wraps: boolean, dealOverEmpty: boolean, profile: number): void;
  trust(network: number, handMade: number): void;
  loadTable(stock: number, budget: number): void;
  search(budget: number, limit: number, thorough: boolean): void;
  settle(budget: number): number;
  rootValue(mode: number): number;
  offerCount(): number;
  bestOffer(): number;
  evaluations(): number;
  exhausted(): number;
  sample(node: number, mode: number): number;
}

/** What happens next on a table. */
export const Mode = { move: 0, turn: 1, deal: 2 } as const;

/** How a line ends. A smaller number is the column in which a card turns. */
export const Stop = { deal: 13, win: 14, set: 15, tidy: 16 } as const;

export interface Offer {
  readonly node: number;
  readonly stop: number;
  /** Log-odds of the reward that the network was trained on. */
  readonly value: number;
  /** The value, less a little for each move. */
  readonly score: number;
}

export const WIDTH = 128;
export const PART_SIZE = (WIDTH + 3) * 16;
/** A stored weight is this many times its real value. */
export const WEIGHT_SCALE = 2048;

const NODE_BYTES = 80;
/** Two cards lift together when their codes agree in these bits. */
export const LIFT_BITS: Record<Lift, number> = { suit: 48, colour: 32, any: 0 };

/** The WebAssembly search. Its answers hold until the next table is loaded. */
export class Searcher {
  /** Positions evaluated in all. */
  evaluations = 0;
  private readonly kernel = instantiate<Exports>(binary);
  private readonly bytes = new Uint8Array(this.kernel.memory.buffer);
  private readonly words = new Int32Array(this.kernel.memory.buffer);
  private readonly floats = new Float32Array(this.kernel.memory.buffer);
  private readonly inputAt = Number(this.kernel.inputAt.value);
  private readonly nodesAt = Number(this.kernel.nodesAt.value);
  private readonly offersAt = Number(this.kernel.offersAt.value);
  private readonly samples = new Uint16Array(this.kernel.memory.buffer, Number(this.kernel.sampleAt.value));
  readonly features = Number(this.kernel.featureCount.value);
  readonly weightCount = this.features * WIDTH + Number(this.kernel.partCount.value) * PART_SIZE;
  private readonly weightsOf?: (profile: VariantId) => Int16Array;
  private weights?: Int16Array;

  /** With `weightsOf`, the rules choose the weights. */
  constructor(weightsOf?: (profile: VariantId) => Int16Array) {
    this.weightsOf = weightsOf;
  }

  setWeights(weights: Int16Array): void {
    if (weights === this.weights) return;
    if (weights.length !== this.weightCount) throw new Error('These weights were trained on other features');
    new Int16Array(this.kernel.memory.buffer, Number(this.kernel.weightsAt.value)).set(weights);
    this.kernel.weightsChanged();
    this.weights = weights;
  }

  /** `handMade` mixes in the plain score; Infinity uses it alone. */
  setRules(rules: Rules, handMade = 0): void {
    const { columns, lift, wraps, dealOverEmpty } = rules;
    const profile = profileOf(rules);
    if (this.weightsOf) this.setWeights(this.weightsOf(profile));
    this.kernel.configure(columns, LIFT_BITS[lift], wraps, dealOverEmpty, VARIANT_IDS.indexOf(profile));
    this.kernel.trust(Number(handMade < Infinity), handMade);
  }

  private load(table: Table, budget: number): void {
    const { bytes } = this;
    let at = this.inputAt;
    for (const count of table.covered) bytes[at++] = count;
    for (let column = 0; column < table.up.length; column++) {
      bytes[at++] = table.hidden[column];
      bytes[at++] = table.up[column].length;
      for (const code of table.up[column]) bytes[at++] = code;
    }
    this.kernel.loadTable(table.stock, budget);
  }

  /** Spends `budget` evaluations, or up to `limit` while it finds nowhere to stop. Returns the best offer. */
  search(table: Table, budget: number, limit = budget, thorough = false): Offer {
    this.load(table, budget);
    this.kernel.search(budget, limit, thorough);
    this.evaluations += this.kernel.evaluations();
    return this.offerAt(this.kernel.bestOffer());
  }

  /** The value of a table with a card about to turn, given the moves that are open whatever that card is. */
  settle(table: Table, budget: number): number {
    this.load(table, budget);
    const value = this.kernel.settle(budget);
    this.evaluations += this.kernel.evaluations();
    return value;
  }

  /** The network's value of a table, with no search. */
  value(table: Table, mode: number): number {
    this.load(table, 0);
    this.evaluations++;
    return this.kernel.rootValue(mode);
  }

  /** The last search tried every table within its reach. */
  get exhausted(): boolean {
    return this.kernel.exhausted() !== 0;
  }

  get offerCount(): number {
    return this.kernel.offerCount();
  }

  offerAt(index: number): Offer {
    const at = this.offersAt / 4 + index * 4;
    return { node: this.words[at], stop: this.words[at + 1], value: this.floats[at + 2], score: this.floats[at + 3] };
  }

  /** The best `each` offers for every way to stop, best first. */
  bestOffers(each: number, deals = each): Offer[] {
    const kept: Offer[][] = [];
    for (let index = 0, count = this.offerCount; index < count; index++) {
      const at = this.offersAt / 4 + index * 4;
      const stop = this.words[at + 1];
      const most = stop === Stop.deal ? deals : each;
      const offers = (kept[stop] ??= []);
      const score = this.floats[at + 3];
      if (offers.length === most && score <= offers[most - 1].score) continue;
      if (offers.some((offer) => offer.value === this.floats[at + 2] && offer.score >= score)) continue;
      offers.splice(offers.findLastIndex((offer) => offer.score >= score) + 1, 0, this.offerAt(index));
      offers.length = Math.min(offers.length, most);
    }
    return kept.flat().sort((a, b) => b.score - a.score);
  }

  /** The nodes from the root, which is left out, to this one. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at > 0; at = this.words[(this.nodesAt + at * NODE_BYTES) / 4]) path.push(at);
    return path.reverse();
  }

  /** The leap that made a node. A count of 0 marks where preparing to deal begins. */
  leapAt(node: number): RunMove {
    const at = this.nodesAt + node * NODE_BYTES;
    return { from: this.bytes[at + 4], to: this.bytes[at + 5], count: this.bytes[at + 6], back: this.bytes[at + 7] };
  }

  leapsTo(node: number): RunMove[] {
    return this.pathTo(node)
      .map((at) => this.leapAt(at))
      .filter((leap) => leap.count > 0);
  }

  /** A node as the trainer reads it: three parts of the upper layers, then its features. */
  sample(node: number, mode: number): Uint16Array {
    return this.samples.slice(0, this.kernel.sample(node, mode));
  }
}
