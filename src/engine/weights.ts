// The file of a network. Nearly every weight is small, and takes one byte. The others take a marker and two more.
const WIDE = -128;

export function packWeights(weights: Int16Array): Uint8Array {
  const bytes = [...weights].flatMap((weight) => (Math.abs(weight) < -WIDE ? weight : [WIDE, weight >> 8, weight]));
  return Uint8Array.from(bytes);
}

export function unpackWeights(file: Uint8Array): Int16Array {
  const bytes = new Int8Array(file.buffer, file.byteOffset, file.length);
  const weights = new Int16Array(bytes.length);
  let count = 0;
  for (let at = 0; at < bytes.length; at++)
    weights[count++] = bytes[at] === WIDE ? (bytes[++at] << 8) | file[++at] : bytes[at];
  return weights.subarray(0, count);
}
