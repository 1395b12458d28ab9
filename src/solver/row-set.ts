const FIRST_ROWS = 1 << 10;
const FREE = 0;

/** A set of equally long rows of numbers, compared exactly, each with a number noted beside it. */
export class RowSet {
  count = 0;
  private readonly width: number;
  /** A record is a row and then its note. */
  private readonly recordSize: number;
  private records: Int32Array;
  /** An open-addressed table. A slot holds a row's index plus one. */
  private slots = new Int32Array(FIRST_ROWS * 4);

  constructor(width: number) {
    this.width = width;
    this.recordSize = width + 1;
    this.records = new Int32Array(FIRST_ROWS * this.recordSize);
  }

  get bytes(): number {
    return this.count * this.recordSize * Int32Array.BYTES_PER_ELEMENT;
  }

  copyRow(index: number, into: Int32Array): void {
    for (let at = 0; at < this.width; at++) into[at] = this.records[index * this.recordSize + at];
  }

  noteAt(index: number): number {
    return this.records[index * this.recordSize + this.width];
  }

  /** Undefined if the row is not in the set. */
  noteBeside(row: Int32Array): number | undefined {
    const held = this.slots[this.slotOf(row, 0)];
    return held === FREE ? undefined : this.noteAt(held - 1);
  }

  /** The slot of the row that starts at `from` in `source`, or the free one where it belongs. */
  private slotOf(source: Int32Array, from: number): number {
    const { records, slots, width, recordSize } = this;
    const mask = slots.length - 1;
    let hash = 0;
    for (let at = 0; at < width; at++) hash = Math.imul((hash ^ (hash >>> 15)) + source[from + at], 0x2c1b3c6d);
    for (let slot = (hash ^ (hash >>> 16)) & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] === FREE) return slot;
      const start = (slots[slot] - 1) * recordSize;
      let alike = 0;
      while (alike < width && records[start + alike] === source[from + alike]) alike++;
      if (alike === width) return slot;
    }
  }

  /** Adds a row, and says whether it is new. */
  add(row: Int32Array, note: number): boolean {
    const slot = this.slotOf(row, 0);
    if (this.slots[slot] !== FREE) return false;
    const start = this.count * this.recordSize;
    if (start === this.records.length) this.growRecords();
    for (let at = 0; at < this.width; at++) this.records[start + at] = row[at];
    this.records[start + this.width] = note;
    this.count++;
    this.slots[slot] = this.count;
    if (this.count * 2 > this.slots.length) this.growSlots();
    return true;
  }

  private growRecords(): void {
    const larger = new Int32Array(this.records.length * 2);
    larger.set(this.records);
    this.records = larger;
  }

  private growSlots(): void {
    this.slots = new Int32Array(this.slots.length * 2);
    for (let index = 0; index < this.count; index++)
      this.slots[this.slotOf(this.records, index * this.recordSize)] = index + 1;
  }
}
