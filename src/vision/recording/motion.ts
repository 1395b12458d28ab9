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

/** The points lie on a slant, so that no thin line can pass between all of them. */
export function samplesOf({ data, width, height }: Pixels, box: Box, across: number): Samples {
  const step = box.width / across;
  const rows = Math.max(0, Math.floor(box.height / step));
  const colours = new Uint8Array(3 * across * rows);
  for (let row = 0, to = 0; row < rows; row++)
    for (let at = 0; at < across; at++) {
      const x = Math.min(width - 1, Math.max(0, Math.floor(box.x + (at + (row % 4) / 4) * step)));
      const y = Math.min(height - 1, Math.max(0, Math.floor(box.y + (row + (at % 4) / 4) * step)));
      const from = 4 * (y * width + x);
      for (let channel = 0; channel < 3; channel++) colours[to++] = data[from + channel];
    }
  return { colours, across, top: box.y, step };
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
