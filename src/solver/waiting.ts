// The order of the complete search: tidiest table first, but a table waits while many like it have been expanded.
// Without that, the search spends all its time on the endings of one way to play the opening.
import type { Stacks } from './stacks';

// A table's delay is its mess, plus these for each doubling of the expansions of tables like it: those with the same
// cards turned and dealt, and those that also have the same cards under their top runs.
const DELAY_PER_PROGRESS_DOUBLING = 8;
const DELAY_PER_FLOOR_DOUBLING = 12;
/** Groups are counted by hash. Two that share a slot count as one, which only changes the order. */
const SLOT_BITS = 17;

const mixed = (hash: number, part: number): number => Math.imul((hash ^ (hash >>> 15)) + part, 0x2c1b3c6d);
const scrambled = (part: number): number => mixed(mixed(0, part), 0);
const doublings = (count: number): number => 31 - Math.clz32(count + 1);

/** The tables that are still to be expanded, by their indexes. A table is its stacks, and then the size of its stock. */
export class Waiting {
  private readonly stacks: Stacks;
  private readonly byDelay: number[][] = [];
  private leastDelay = 0;
  private readonly progressExpansions = new Int32Array(1 << SLOT_BITS);
  private readonly floorExpansions = new Int32Array(1 << SLOT_BITS);
  // Of the table last described.
  private mess = 0;
  private progressSlot = 0;
  private floorSlot = 0;

  constructor(stacks: Stacks) {
    this.stacks = stacks;
  }

  private describe(table: Int32Array): void {
    const { mess, hidden, floor } = this.stacks;
    const stock = table[table.length - 1];
    let progressHash = mixed(1, stock);
    let floorHash = progressHash;
    this.mess = 0;
    for (let column = 0; column < table.length - 1; column++) {
      const stack = table[column];
      this.mess += mess[stack];
      progressHash += scrambled(hidden[stack]);
      floorHash += scrambled(floor[stack]);
    }
    this.progressSlot = mixed(progressHash, 0) >>> (32 - SLOT_BITS);
    this.floorSlot = mixed(floorHash, 0) >>> (32 - SLOT_BITS);
  }

  private delay(): number {
    return (
      this.mess +
      DELAY_PER_PROGRESS_DOUBLING * doublings(this.progressExpansions[this.progressSlot]) +
      DELAY_PER_FLOOR_DOUBLING * doublings(this.floorExpansions[this.floorSlot])
    );
  }

  private file(index: number, delay: number): void {
    this.byDelay[delay] ??= [];
    this.byDelay[delay].push(index);
    this.leastDelay = Math.min(this.leastDelay, delay);
  }

  add(index: number, table: Int32Array): void {
    this.describe(table);
    this.file(index, this.delay());
  }

  /** Takes the table whose turn it is. Delays grow while tables wait, so the first may have to be filed again. */
  take(tableAt: (index: number) => Int32Array): number | undefined {
    while (this.leastDelay < this.byDelay.length) {
      const index = this.byDelay[this.leastDelay]?.pop();
      if (index === undefined) {
        this.leastDelay++;
        continue;
      }
      this.describe(tableAt(index));
      const delay = this.delay();
      if (delay > this.leastDelay) {
        this.file(index, delay);
        continue;
      }
      this.progressExpansions[this.progressSlot]++;
      this.floorExpansions[this.floorSlot]++;
      return index;
    }
    return undefined;
  }
}
