import { instantiate } from '../base/embedded';
import compiled from './kernel/index.ts?base64';

type Call = (...numbers: number[]) => void;
const PAGE_BYTES = 1 << 16;

/** A matrix in the kernel's memory: the byte offsets of its rows and columns from the start of `values`. */
export interface Matrix {
  readonly values: Float32Array;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
}

export const transposed = ({ values, rows, columns }: Matrix): Matrix => ({ values, rows: columns, columns: rows });

/** The kernel, with a memory of a fixed size that is handed out once. */
export class Machine {
  readonly kernel = instantiate<{ memory: WebAssembly.Memory; multiply: Call; activate: Call; deactivate: Call }>(
    compiled,
  );
  private used = PAGE_BYTES;

  constructor(megabytes: number) {
    this.kernel.memory.grow((megabytes << 20) / PAGE_BYTES);
  }

  floats(length: number): Float32Array {
    const values = new Float32Array(this.kernel.memory.buffer, this.used, length);
    this.used += Math.ceil(length / 16) * 64;
    return values;
  }

  /** A table of byte offsets, from each entry's place among floats. */
  offsets(length: number, placeOf: (index: number) => number): Int32Array {
    const { buffer, byteOffset } = this.floats(length);
    const table = new Int32Array(buffer, byteOffset, length);
    for (let index = 0; index < length; index++) table[index] = 4 * placeOf(index);
    return table;
  }

  matrix(rows: number, columns: number): Matrix {
    return {
      values: this.floats(rows * columns),
      rows: this.offsets(rows, (row) => row * columns),
      columns: this.offsets(columns, (column) => column),
    };
  }

  /** `sum` += `left` × `right`, over the first `rows` rows of `left` and the first `inner` of `right`. */
  multiply(sum: Matrix, left: Matrix, right: Matrix, rows = left.rows.length, inner = left.columns.length): void {
    // prettier-ignore
    this.kernel.multiply(
      rows, inner, right.columns.length,
      left.values.byteOffset, left.rows.byteOffset, left.columns.byteOffset,
      right.values.byteOffset, right.rows.byteOffset,
      sum.values.byteOffset, sum.rows.byteOffset, sum.columns.byteOffset,
    );
  }
}
