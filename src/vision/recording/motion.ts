// Tells cheaply where a picture has changed, from a sparse grid of its pixels.
import type { Box, Pixels } from '../pixels';

/** Red, green and blue at each point of the grid, row by row. */
export interface Samples {
  readonly colours: Uint8Array;
  readonly across: number;
  readonly top: number;
  /** From one point to the next, in pixels. */
  readonly step: number;
}

/** A video's compression moves colours by less than this, added up over the three channels. */
const GRAIN = 75;

/** Takes the samples of one box from pictures of one size. They lie on a slant, so that no thin line passes between all. */
export function samplerOf({ width, height }: Pixels, box: Box, across: number): (picture: Pixels) => Samples {
  const step = box.width / across;
  const places = new Int32Array(across * Math.max(0, Math.floor(box.height / step))).map((_, point) => {
    const [row, at] = [Math.floor(point / across), point % across];
    const x = Math.min(width - 1, Math.max(0, Math.floor(box.x + (at + (row % 4) / 4) * step)));
    const y = Math.min(height - 1, Math.max(0, Math.floor(box.y + (row + (at % 4) / 4) * step)));
    return 4 * (y * width + x);
  });
  return ({ data }) => {
    const colours = new Uint8Array(3 * places.length);
    for (let point = 0; point < places.length; point++) {
      const from = places[point];
      colours[3 * point] = data[from];
      colours[3 * point + 1] = data[from + 1];
      colours[3 * point + 2] = data[from + 2];
    }
    return { colours, across, top: box.y, step };
  };
}

/** How many points differ between two heights. */
export function changedPoints(a: Samples, b: Samples, from = -Infinity, to = Infinity): number {
  const startOf = (y: number): number => 3 * a.across * Math.max(0, Math.round((y - a.top) / a.step));
  const end = Math.min(a.colours.length, startOf(to));
  const [one, other] = [a.colours, b.colours];
  let count = 0;
  for (let at = startOf(from); at < end; at += 3) {
    const off =
      Math.abs(one[at] - other[at]) + Math.abs(one[at + 1] - other[at + 1]) + Math.abs(one[at + 2] - other[at + 2]);
    if (off > GRAIN) count++;
  }
  return count;
}

/** The height below which nothing differs. */
export function lowestChange(a: Samples, b: Samples): number {
  let y = a.top + (a.colours.length / 3 / a.across) * a.step;
  while (y > a.top && changedPoints(a, b, y - a.step, y) === 0) y -= a.step;
  return y;
}
