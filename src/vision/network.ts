// A stack of convolutions over an image of fixed width and any height. Values lie row by row, channels innermost.
import type { Machine, Matrix } from './machine';

export interface Convolution {
  readonly channels: number;
  /** Down, then across, as is `stride`. */
  readonly size: readonly [number, number];
  readonly stride?: readonly [number, number];
  /** The distance between the rows that it reads. */
  readonly spread?: number;
}

export interface Shape {
  readonly width: number;
  readonly tallest: number;
  readonly channels: number;
  readonly layers: readonly Convolution[];
  /** The last layer's values may be negative. */
  readonly endsLinear: boolean;
}

/** An image inside a margin of zeros. Its matrix has a row for each pixel. */
export interface Plane extends Matrix {
  readonly width: number;
  readonly channels: number;
  /** The floats in one line, with its margins. */
  readonly line: number;
  readonly marginLines: number;
  height: number;
}

export interface Layer {
  readonly input: Plane;
  readonly output: Plane;
  /** The input, with a row for each pixel of the output. */
  readonly patches: Matrix;
  readonly weights: Matrix;
  readonly biases: Float32Array;
  readonly strideDown: number;
  readonly floor: number;
}

const WHOLE: Convolution = { channels: 0, size: [1, 1] };

/** The plane that `reader` reads, with the margin that it needs. */
function planeFor(machine: Machine, width: number, tallest: number, channels: number, reader = WHOLE): Plane {
  const { size, stride = [1, 1], spread = 1 } = reader;
  const top = ((size[0] - 1) >> 1) * spread;
  const left = stride[1] === width ? 0 : (size[1] - 1) >> 1;
  const line = (width + 2 * left) * channels;
  const marginLines = (size[0] - 1) * spread;
  return {
    values: machine.floats((tallest + marginLines) * line),
    rows: machine.offsets(
      tallest * width,
      (at) => (top + Math.floor(at / width)) * line + (left + (at % width)) * channels,
    ),
    columns: machine.offsets(channels, (channel) => channel),
    ...{ width, channels, line, marginLines, height: 0 },
  };
}

/** The part of a plane's values, or of their slopes, that an image of its height uses. */
export const extentOf = ({ height, marginLines, line }: Plane): number => (height + marginLines) * line;

export class Network {
  readonly machine: Machine;
  readonly layers: Layer[] = [];

  constructor(machine: Machine, shape: Shape) {
    this.machine = machine;
    let { tallest } = shape;
    let next = planeFor(machine, shape.width, tallest, shape.channels, shape.layers[0]);
    for (const [index, { channels, size, stride = [1, 1], spread = 1 }] of shape.layers.entries()) {
      const input = next;
      const width = Math.ceil(input.width / stride[1]);
      const span = size[1] * input.channels;
      tallest = Math.ceil(tallest / stride[0]);
      next = planeFor(machine, width, tallest, channels, shape.layers[index + 1]);
      const cornerOf = (at: number): number =>
        Math.floor(at / width) * stride[0] * input.line + (at % width) * stride[1] * input.channels;
      const patches = {
        values: input.values,
        rows: machine.offsets(tallest * width, cornerOf),
        columns: machine.offsets(size[0] * span, (at) => Math.floor(at / span) * spread * input.line + (at % span)),
      };
      this.layers.push({
        ...{ input, output: next, patches, strideDown: stride[0] },
        weights: machine.matrix(size[0] * span, channels),
        biases: machine.floats(channels),
        floor: shape.endsLinear && index === shape.layers.length - 1 ? -Infinity : 0,
      });
    }
  }

  /** All that training changes, in the order of the weights' file. */
  get parameters(): Float32Array[] {
    return this.layers.flatMap(({ weights, biases }) => [weights.values, biases]);
  }

  /** The last layer's values, which last until the next call. */
  run(image: Float32Array): Float32Array {
    const first = this.layers[0].input;
    const span = first.width * first.channels;
    first.height = image.length / span;
    first.values.fill(0, 0, extentOf(first));
    for (let y = 0; y < first.height; y++)
      first.values.set(image.subarray(y * span, (y + 1) * span), first.rows[y * first.width] / 4);
    for (const { input, output, patches, weights, biases, strideDown, floor } of this.layers) {
      output.height = Math.ceil(input.height / strideDown);
      output.values.fill(0, 0, extentOf(output));
      const pixels = output.height * output.width;
      const { values, rows, channels } = output;
      this.machine.multiply(output, patches, weights, pixels);
      this.machine.kernel.activate(pixels, channels, values.byteOffset, rows.byteOffset, biases.byteOffset, floor);
    }
    const { output } = this.layers[this.layers.length - 1];
    return output.values.subarray(0, extentOf(output));
  }
}
