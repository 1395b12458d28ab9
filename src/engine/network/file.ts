// A network's file is one line of JSON that names its shape and its variants, and then its weights.
// Nearly every weight is small, and takes one byte. The others take a marker, a high byte and a low byte.
import { SHARED_ROWS, VARIANT_ROWS } from './features';
import { type Network, weightCount } from './network';
import { INNER, SHARED_PARTS, WEIGHT_SCALE, WIDTH } from './shape';

const SHAPE = {
  sharedRows: SHARED_ROWS,
  variantRows: VARIANT_ROWS,
  width: WIDTH,
  inner: INNER,
  sharedParts: SHARED_PARTS,
  scale: WEIGHT_SCALE,
};

interface Header {
  readonly shape: typeof SHAPE;
  readonly variants: readonly string[];
}

const LINE_END = 10;
const LARGEST_SMALL = 127;
const WIDE_MARKER = -128;
const WIDE_BYTES = 3;

const bytesOf = (weight: number): number[] =>
  Math.abs(weight) <= LARGEST_SMALL ? [weight] : [WIDE_MARKER, weight >> 8, weight];

export function writeNetwork({ variants, weights }: Network): Uint8Array {
  const header: Header = { shape: SHAPE, variants };
  const headerBytes = new TextEncoder().encode(JSON.stringify(header));
  return Uint8Array.from([...headerBytes, LINE_END, ...[...weights].flatMap(bytesOf)]);
}

function unpack(packed: Uint8Array): Int16Array {
  const signed = new Int8Array(packed.buffer, packed.byteOffset, packed.length);
  const weights = new Int16Array(packed.length);
  let count = 0;
  for (let at = 0; at < packed.length; count++) {
    const isWide = signed[at] === WIDE_MARKER;
    weights[count] = isWide ? (signed[at + 1] << 8) | packed[at + 2] : signed[at];
    at += isWide ? WIDE_BYTES : 1;
  }
  return weights.subarray(0, count);
}

/**
 * Throws unless the file is a whole network of the shape that the kernel runs. Features that were added after it was
 * trained get rows of zeros, so it plays as it did.
 */
export function readNetwork(file: Uint8Array): Network {
  const lineEnd = file.indexOf(LINE_END);
  const line = new TextDecoder().decode(file.subarray(0, lineEnd));
  if (!line.startsWith('{"shape":')) throw new Error('This is not a network: it has no header');
  const { shape, variants } = JSON.parse(line) as Header;
  const newRows = SHARED_ROWS - shape.sharedRows;
  if (newRows < 0 || JSON.stringify({ ...shape, sharedRows: SHARED_ROWS }) !== JSON.stringify(SHAPE))
    throw new Error(`This network's shape is ${JSON.stringify(shape)}, but the engine's is ${JSON.stringify(SHAPE)}`);
  const stored = unpack(file.subarray(lineEnd + 1));
  const weights = new Int16Array(weightCount(variants.length));
  const expected = weights.length - newRows * WIDTH;
  if (stored.length !== expected)
    throw new Error(`This network has ${stored.length} weights, but its header calls for ${expected}`);
  weights.set(stored.subarray(0, shape.sharedRows * WIDTH));
  weights.set(stored.subarray(shape.sharedRows * WIDTH), SHARED_ROWS * WIDTH);
  return { variants, weights };
}
