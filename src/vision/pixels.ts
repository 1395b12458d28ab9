/** Four bytes a pixel, red first, row by row: the shape of a browser's `ImageData`. The fourth byte is ignored. */
export interface Pixels {
  readonly data: Uint8Array | Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

/** In pixels of the picture, from its top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** For each of `count` even parts of a span, the pixels that it covers and the share of each. The border repeats. */
function tapsOf(start: number, length: number, count: number, limit: number): [Int32Array, Float32Array, number] {
  const reach = Math.max(1, length / count);
  const each = Math.ceil(reach) + 1;
  const places = new Int32Array(count * each);
  const shares = new Float32Array(count * each);
  for (let part = 0; part < count; part++) {
    const from = start + ((part + 0.5) * length) / count - reach / 2;
    for (let tap = 0; tap < each; tap++) {
      const place = Math.floor(from) + tap;
      places[part * each + tap] = Math.min(limit - 1, Math.max(0, place));
      shares[part * each + tap] = Math.max(0, Math.min(place + 1, from + reach) - Math.max(place, from)) / reach;
    }
  }
  return [places, shares, each];
}

/** A box of the picture at a new size, as three values a pixel. */
export function resample(picture: Pixels, box: Box, width: number, height: number): Float32Array {
  const { data } = picture;
  const [xs, xShares, across] = tapsOf(box.x, box.width, width, picture.width);
  const [ys, yShares, down] = tapsOf(box.y, box.height, height, picture.height);
  const result = new Float32Array(width * height * 3);
  const line = new Float32Array(width * 3);
  let lineY = -1;
  for (let tap = 0; tap < ys.length; tap++) {
    const share = yShares[tap];
    if (share === 0) continue;
    if (ys[tap] !== lineY) {
      lineY = ys[tap];
      const start = lineY * picture.width;
      for (let x = 0; x < width; x++) {
        let red = 0;
        let green = 0;
        let blue = 0;
        for (let at = x * across; at < (x + 1) * across; at++) {
          const from = (start + xs[at]) * 4;
          red += data[from] * xShares[at];
          green += data[from + 1] * xShares[at];
          blue += data[from + 2] * xShares[at];
        }
        line[3 * x] = red;
        line[3 * x + 1] = green;
        line[3 * x + 2] = blue;
      }
    }
    const to = Math.floor(tap / down) * line.length;
    for (let at = 0; at < line.length; at++) result[to + at] += share * line[at];
  }
  return result;
}

/** A copy that is `scale` times smaller. */
export function shrunk(picture: Pixels, scale: number): Pixels {
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.floor(side / scale)));
  const image = resample(picture, { x: 0, y: 0, width: width * scale, height: height * scale }, width, height);
  const data = new Uint8ClampedArray(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++)
    for (let channel = 0; channel < 3; channel++) data[4 * pixel + channel] = image[3 * pixel + channel];
  return { data, width, height };
}
