/** A set of equally long rows of numbers, compared exactly, each with the row that led to it. */
export class States {
  count = 0;
  private rows: Int32Array;
  private slots = new Int32Array(1 << 12);
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
    this.rows = new Int32Array((width + 1) << 10);
  }

  get bytes(): number {
    return this.count * (this.width + 1) * 4;
  }

  row(index: number): Int32Array {
    return this.rows.subarray(index * (this.width + 1), index * (this.width + 1) + this.width);
  }

  parentOf(index: number): number {
    return this.rows[index * (this.width + 1) + this.width];
  }

  /** The slot of the row at `from` in `source`, or the free one where it belongs. */
  private slotOf(source: Int32Array, from: number): number {
    const { rows, slots, width } = this;
    let hash = 0;
    for (let at = 0; at < width; at++) hash = Math.imul((hash ^ (hash >>> 15)) + source[from + at], 0x2c1b3c6d);
    for (let slot = (hash ^ (hash >>> 16)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) return slot;
      const start = (slots[slot] - 1) * (width + 1);
      let at = 0;
      while (at < width && rows[start + at] === source[from + at]) at++;
      if (at === width) return slot;
    }
  }

  /** Adds a row, and says whether it is new. */
  add(row: Int32Array, parent: number): boolean {
    const slot = this.slotOf(row, 0);
    if (this.slots[slot] !== 0) return false;
    const start = this.count * (this.width + 1);
    if (start === this.rows.length) {
      const old = this.rows;
      (this.rows = new Int32Array(start * 2)).set(old);
    }
    for (let at = 0; at < this.width; at++) this.rows[start + at] = row[at];
    this.rows[start + this.width] = parent;
    this.slots[slot] = ++this.count;
    if (this.count * 2 > this.slots.length) {
      this.slots = new Int32Array(this.slots.length * 2);
      for (let index = 0; index < this.count; index++)
        this.slots[this.slotOf(this.rows, index * (this.width + 1))] = index + 1;
    }
    return true;
  }
}
