import { SpinneretError } from '../../base/error';
import { LIMITS } from '../limits';

/** What a pickle asks to have built or called. It is only ever a record: nothing is looked up or run. */
export class Inert {
  state: Value = null;
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

export type Value = null | boolean | number | bigint | string | Uint8Array | Inert | Value[] | Map<Value, Value>;

const madeBy = (maker: Value | undefined): Inert => new Inert(maker instanceof Inert ? maker.name : '');

const STOP = 0x2e;
const MOST_VALUES = 1_000_000;

/** Reads Python pickles that lie end to end and share one memo, as PySolFC writes them. */
export class PickleReader {
  private at = 0;
  private readonly bytes: Uint8Array;
  private readonly memo = new Map<number, Value>();
  private readonly depths = new WeakMap<object, number>();
  private stack: Value[] = [];
  private marked: Value[][] = [];

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  private fail(cause: string): never {
    throw new SpinneretError('bad-save', `This PySolFC save ${cause}, at byte ${this.at}`);
  }

  private take(count: number): Uint8Array {
    if (count > this.bytes.length - this.at) this.fail('is cut off');
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  private unsigned(size: number): number {
    return this.take(size).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  private text(size: number): string {
    return new TextDecoder().decode(this.take(size));
  }

  private line(): string {
    const end = this.bytes.indexOf(10, this.at);
    return this.text((end < 0 ? this.bytes.length : end) - this.at + 1).trimEnd();
  }

  private long(size: number): bigint {
    if (size > 1024) this.fail('holds a number too long to be real');
    return BigInt.asIntN(
      size * 8,
      this.take(size).reduceRight((value, byte) => value * 256n + BigInt(byte), 0n),
    );
  }

  /** Python 2 writes a number that needs more than 32 bits in digits, and may write a truth value as 00 or 01. */
  private decimal(): number | bigint {
    const digits = /^(-?\d{1,400})L?$/.exec(this.line())?.[1] ?? this.fail('is damaged');
    return Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);
  }

  private pop(count: number): Value[] {
    if (this.stack.length < count) this.fail('is damaged');
    return this.stack.splice(this.stack.length - count);
  }

  private top(): Value {
    return this.stack.length > 0 ? this.stack[this.stack.length - 1] : this.fail('is damaged');
  }

  private sinceMark(): Value[] {
    const items = this.stack;
    this.stack = this.marked.pop() ?? this.fail('is damaged');
    return items;
  }

  private checkDepth(depth: number): void {
    if (depth > LIMITS.pickleDepth) this.fail(`nests deeper than the limit of ${LIMITS.pickleDepth}`);
  }

  /** Notes that a container now holds these items. */
  private holding<T extends object>(container: T, items: readonly Value[]): T {
    const depthOf = (value: unknown): number => this.depths.get(value as object) ?? 0;
    const depth = items.reduce<number>((most, item) => Math.max(most, depthOf(item) + 1), depthOf(container));
    this.checkDepth(depth);
    this.depths.set(container, depth);
    return container;
  }

  private tuple(items: Value[]): Value {
    return this.holding(items, items);
  }

  private recall(index: number): Value {
    return this.memo.has(index) ? (this.memo.get(index) as Value) : this.fail('is damaged');
  }

  private fill(items: Value[]): void {
    const target = this.top();
    if (typeof target === 'object' && target !== null) this.holding(target, items);
    if (Array.isArray(target)) for (const item of items) target.push(item);
    else if (target instanceof Map)
      for (let at = 0; at + 1 < items.length; at += 2) target.set(items[at], items[at + 1]);
  }

  /** The value that an opcode pushes, if it is one that pushes. */
  private valueOf(opcode: number): Value | undefined {
    // prettier-ignore
    switch (opcode) {
      case 0x4e: return null; // NONE
      case 0x88: return true; // NEWTRUE
      case 0x89: return false; // NEWFALSE
      case 0x49: case 0x4c: return this.decimal(); // INT, LONG
      case 0x4a: return this.unsigned(4) | 0; // BININT
      case 0x4b: return this.unsigned(1); // BININT1
      case 0x4d: return this.unsigned(2); // BININT2
      case 0x8a: return this.long(this.unsigned(1)); // LONG1
      case 0x8b: return this.long(this.unsigned(4)); // LONG4
      case 0x47: return new DataView(Uint8Array.from(this.take(8)).buffer).getFloat64(0); // BINFLOAT
      case 0x8c: case 0x55: return this.text(this.unsigned(1)); // SHORT_BINUNICODE, SHORT_BINSTRING
      case 0x58: case 0x54: return this.text(this.unsigned(4)); // BINUNICODE, BINSTRING
      case 0x43: return this.take(this.unsigned(1)); // SHORT_BINBYTES
      case 0x42: return this.take(this.unsigned(4)); // BINBYTES
      case 0x29: case 0x5d: case 0x8f: return []; // EMPTY_TUPLE, EMPTY_LIST, EMPTY_SET
      case 0x7d: return new Map(); // EMPTY_DICT
      case 0x74: return this.tuple(this.sinceMark()); // TUPLE
      case 0x85: case 0x86: case 0x87: return this.tuple(this.pop(opcode - 0x84)); // TUPLE1 to TUPLE3
      case 0x68: return this.recall(this.unsigned(1)); // BINGET
      case 0x6a: return this.recall(this.unsigned(4)); // LONG_BINGET
      case 0x63: // GLOBAL: a module, and a name in it
        this.line();
        return new Inert(this.line());
      case 0x93: { // STACK_GLOBAL
        const name = this.pop(2)[1];
        return typeof name === 'string' ? new Inert(name) : this.fail('is damaged');
      }
      case 0x81: case 0x52: return madeBy(this.pop(2)[0]); // NEWOBJ, REDUCE
      case 0x6f: return madeBy(this.sinceMark()[0]); // OBJ
      default: return undefined;
    }
  }

  private perform(opcode: number): unknown {
    // prettier-ignore
    switch (opcode) {
      case 0x80: return this.take(1); // PROTO
      case 0x95: return this.take(8); // FRAME
      case 0x94: return this.memo.set(this.memo.size, this.top()); // MEMOIZE
      case 0x71: return this.memo.set(this.unsigned(1), this.top()); // BINPUT
      case 0x72: return this.memo.set(this.unsigned(4), this.top()); // LONG_BINPUT
      case 0x61: return this.fill(this.pop(1)); // APPEND
      case 0x73: return this.fill(this.pop(2)); // SETITEM
      case 0x65: case 0x75: case 0x90: return this.fill(this.sinceMark()); // APPENDS, SETITEMS, ADDITEMS
      case 0x28: // MARK
        this.marked.push(this.stack);
        this.stack = [];
        return this.checkDepth(this.marked.length);
      case 0x62: { // BUILD
        const [state] = this.pop(1);
        const target = this.top();
        if (target instanceof Inert) target.state = state;
        return undefined;
      }
      default: return this.fail(`is damaged or of an unknown kind (opcode ${opcode})`);
    }
  }

  /** The next pickle's value. */
  next(): Value {
    this.stack = [];
    this.marked = [];
    for (let opcode = this.unsigned(1); opcode !== STOP; opcode = this.unsigned(1)) {
      const value = this.valueOf(opcode);
      if (value === undefined) this.perform(opcode);
      else this.stack.push(value);
      if (this.stack.length + this.memo.size > MOST_VALUES) this.fail('holds too many values to be a game');
    }
    return this.top();
  }
}
