// The only caller of the WebAssembly kernel, which docs/kernel.md describes.
import { range } from '../../base/numbers';
import type { Rules } from '../../rules/variant';
import { instantiate } from '../../base/embedded';
import * as Codes from '../kernel/codes';
import binary from '../kernel/index.ts?base64';
import { shippedWeights } from '../network/shipped';
import { type CodedTable, LIFT_BITS, type RunMove } from './coded-table';
import type { Effort } from './effort';
import type { Stop } from './stop';

interface KernelExports extends Record<'inputAt' | 'weightsAt' | 'offersAt' | 'sampleAt', WebAssembly.Global> {
  memory: WebAssembly.Memory;
  weightsChanged(): void;
  setRules(columns: number, liftBits: number, wraps: boolean, dealOverEmpty: boolean): void;
  setScoring(usesNetwork: boolean, plainShare: number): void;
  loadTable(stock: number, budget: number): void;
  search(budget: number, fullStake: number, limit: number, thorough: boolean): void;
  valueBeforeTurn(budget: number): number;
  rootValue(mode: number): number;
  offerCount(): number;
  bestOffer(): number;
  evaluations(): number;
  exhausted(): number;
  parentOf(node: number): number;
  runMoveAt(node: number): number;
  writeSample(node: number, mode: number): number;
}

/** What happens next on a table. */
export type Mode = 'move' | 'turn' | 'deal';

/** A place in the search tree where a line could stop. */
export interface Offer {
  readonly node: number;
  readonly stop: Stop;
  /** Log-odds of the reward that the network was trained on. */
  readonly value: number;
  /** The value, less a little for each move. */
  readonly score: number;
}

export interface Scoring {
  /** Use the plain score alone, and no network. */
  readonly plainOnly?: boolean;
  /** Add this much of the plain score to the network's value. */
  readonly plainShare?: number;
}

export const ROOT = 0;

const MODE_CODES: Record<Mode, number> = { move: Codes.TO_MOVE, turn: Codes.TO_TURN, deal: Codes.TO_DEAL };

const STOPS_BY_CODE: Record<number, Stop> = {
  ...range(0, Codes.MOST_COLUMNS).map((column): Stop => ({ kind: 'turn', column })),
  [Codes.STOP_DEAL]: { kind: 'deal' },
  [Codes.STOP_WIN]: { kind: 'win' },
  [Codes.STOP_SET]: { kind: 'set' },
  [Codes.STOP_NONE]: { kind: 'none' },
};

/** Its offers and nodes hold until it is given another table. */
export class Searcher {
  /** Positions evaluated in all. */
  evaluations = 0;
  private readonly kernel = instantiate<KernelExports>(binary);
  private readonly bytes = new Uint8Array(this.kernel.memory.buffer);
  private readonly input = this.bytes.subarray(Number(this.kernel.inputAt.value));
  private readonly offerWords = new Int32Array(this.kernel.memory.buffer, Number(this.kernel.offersAt.value));
  private readonly offerFloats = new Float32Array(this.kernel.memory.buffer, Number(this.kernel.offersAt.value));
  private readonly sampleEntries = new Uint16Array(this.kernel.memory.buffer, Number(this.kernel.sampleAt.value));
  private readonly weightsFor: (rules: Rules) => Int16Array;
  private weights?: Int16Array;

  /** `weightsFor` gives one variant's weights. While it gives the same array, they are not copied again. */
  constructor(weightsFor: (rules: Rules) => Int16Array) {
    this.weightsFor = weightsFor;
  }

  setRules(rules: Rules, { plainOnly = false, plainShare = 0 }: Scoring = {}): void {
    const { columns, lift, wraps, dealOverEmpty } = rules;
    if (columns > Codes.MOST_COLUMNS) throw new Error(`The engine plays at most ${Codes.MOST_COLUMNS} columns`);
    if (!plainOnly) this.setWeights(this.weightsFor(rules));
    this.kernel.setRules(columns, LIFT_BITS[lift], wraps, dealOverEmpty);
    this.kernel.setScoring(!plainOnly, plainShare);
  }

  private setWeights(weights: Int16Array): void {
    if (weights === this.weights) return;
    new Int16Array(this.kernel.memory.buffer, Number(this.kernel.weightsAt.value)).set(weights);
    this.kernel.weightsChanged();
    this.weights = weights;
  }

  /** Writes the table as kernel/input.ts reads it. */
  private load({ covered, hidden, up, stock }: CodedTable, budget: number): void {
    const { input } = this;
    let at = 0;
    for (const count of covered) input[at++] = count;
    for (let column = 0; column < up.length; column++) {
      input[at++] = hidden[column];
      input[at++] = up[column].length;
      for (const code of up[column]) input[at++] = code;
    }
    this.kernel.loadTable(stock, budget);
  }

  /** Gives the best offer. A thorough search tries from the start every way to take cards off their own suit. */
  search(table: CodedTable, { budget, fullStake = 0, limit = budget }: Effort, thorough = false): Offer {
    this.load(table, budget);
    this.kernel.search(budget, fullStake, limit, thorough);
    this.evaluations += this.kernel.evaluations();
    return this.offerAt(this.kernel.bestOffer());
  }

  /** The value of a table with a card about to turn, after the best moves that are open whatever that card is. */
  valueBeforeTurn(table: CodedTable, budget: number): number {
    this.load(table, budget);
    const value = this.kernel.valueBeforeTurn(budget);
    this.evaluations += this.kernel.evaluations();
    return value;
  }

  /** The network's value of a table, with no search. */
  value(table: CodedTable, mode: Mode): number {
    this.load(table, 0);
    this.evaluations++;
    return this.kernel.rootValue(MODE_CODES[mode]);
  }

  /** The last search tried every table that its moves reach. Only a thorough one counts splits among them. */
  get exhausted(): boolean {
    return this.kernel.exhausted() !== 0;
  }

  get offerCount(): number {
    return this.kernel.offerCount();
  }

  /** Offers that stop in the same way share one `stop` object. */
  offerAt(index: number): Offer {
    const at = index * Codes.OFFER_WORDS;
    return {
      node: this.offerWords[at + Codes.OFFER_NODE],
      stop: STOPS_BY_CODE[this.offerWords[at + Codes.OFFER_STOP]],
      value: this.offerFloats[at + Codes.OFFER_VALUE],
      score: this.offerFloats[at + Codes.OFFER_SCORE],
    };
  }

  /** The best `each` offers for every way to stop, or the best `deals` for a deal, all in one list, best first. */
  bestOffers(each: number, deals = each): Offer[] {
    const keptByStop: Offer[][] = [];
    for (let index = 0, count = this.offerCount; index < count; index++) {
      const at = index * Codes.OFFER_WORDS;
      const stopCode = this.offerWords[at + Codes.OFFER_STOP];
      const score = this.offerFloats[at + Codes.OFFER_SCORE];
      const most = stopCode === Codes.STOP_DEAL ? deals : each;
      keptByStop[stopCode] ??= [];
      const kept = keptByStop[stopCode];
      if (kept.length === most && score <= kept[most - 1].score) continue;
      const offer = this.offerAt(index);
      // An equal value means a table that the network cannot tell from one that is kept.
      if (kept.some((other) => other.value === offer.value && other.score >= score)) continue;
      kept.splice(kept.findLastIndex((other) => other.score >= score) + 1, 0, offer);
      kept.splice(most);
    }
    return keptByStop.flat().sort((a, b) => b.score - a.score);
  }

  /** The nodes from the root, which is left out, to this one. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at !== ROOT; at = this.kernel.parentOf(at)) path.push(at);
    return path.reverse();
  }

  /** The run move that made a node. There is none for the copy of a table from which a deal was prepared. */
  runMoveAt(node: number): RunMove | undefined {
    const { bytes } = this;
    const at = this.kernel.runMoveAt(node);
    const runMove = { from: bytes[at], to: bytes[at + 1], count: bytes[at + 2], back: bytes[at + 3] };
    return runMove.count > 0 ? runMove : undefined;
  }

  runMovesTo(node: number): RunMove[] {
    return this.pathTo(node)
      .map((at) => this.runMoveAt(at))
      .filter((runMove) => runMove !== undefined);
  }

  /** A node as the trainer reads it: the parts of its mode, stage and variant, and then its features. */
  sample(node: number, mode: Mode): Uint16Array {
    return this.sampleEntries.slice(0, this.kernel.writeSample(node, MODE_CODES[mode]));
  }
}

let shipped: Searcher | undefined;

/** This thread's searcher, with the trained weights. It is made on first use. */
export function shippedSearcher(): Searcher {
  shipped ??= new Searcher(shippedWeights);
  return shipped;
}
