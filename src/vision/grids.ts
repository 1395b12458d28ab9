// Guesses where the columns are, from the one thing that all apps share: upright edges at even distances.
import type { Pixels } from './pixels';

/** Evenly spaced places for columns, right across the picture. */
export interface Grid {
  /** The left side of any one of them. */
  readonly left: number;
  readonly pitch: number;
  readonly width: number;
  /** A height at which the columns are plain to see. */
  readonly y: number;
  /** How plain their sides are. */
  readonly support: number;
}

/** Rows are summed in blocks, in which the grain of a cloth cancels out and the side of a card does not. */
const BLOCK_ROWS = 6;
const BAND_BLOCKS = 8;
/** The step in colour that counts as half an edge. */
const HALF_EDGE = 12;
/** Thirteen columns, and room for buttons or a stock in line with them. */
const MOST_PLACES = 16;
const FAINTEST = 0.25;
/** How many times the pitch fits across the picture. */
const [FEWEST_PITCHES, MOST_PITCHES] = [6.5, 34];

/** For each x, from 0 to 1, how plainly an upright edge runs through one block of rows. */
function blockEdges({ data, width, height }: Pixels, top: number): Float32Array {
  const sums = new Float32Array(4 * width);
  for (let y = top; y < Math.min(height, top + BLOCK_ROWS); y++)
    for (let at = 0; at < sums.length; at++) sums[at] += data[4 * y * width + at] / BLOCK_ROWS;
  const steps = new Float32Array(width);
  for (let x = 1; x < width; x++)
    for (let at = 4 * x; at < 4 * x + 3; at++) steps[x] = Math.max(steps[x], Math.abs(sums[at] - sums[at - 4]));
  return steps.map((step, x) => (step >= steps[x - 1] && step > steps[x + 1] ? step / (step + HALF_EDGE) : 0));
}

/** The same for a band of rows from `top` down. An edge counts one pixel to each side too. */
export function bandEdges(picture: Pixels, top: number, blocks = BAND_BLOCKS): Float32Array {
  const band = new Float32Array(picture.width);
  for (let block = 0; block < blocks; block++) {
    const edges = blockEdges(picture, Math.max(0, Math.round(top)) + block * BLOCK_ROWS);
    for (let x = 1; x < band.length - 1; x++)
      band[x] += Math.max(edges[x], 0.9 * edges[x - 1], 0.9 * edges[x + 1]) / blocks;
  }
  return band;
}

/** The left sides of a grid's places, with those that are at least half in the picture. */
export function placesOf({ left, pitch, width }: Grid, pictureWidth: number): number[] {
  const first = left - Math.floor((left + width / 2) / pitch) * pitch;
  return Array.from(
    { length: Math.floor((pictureWidth - width / 2 - first) / pitch) + 1 },
    (_, at) => first + at * pitch,
  );
}

/** How plainly both sides of a card or an outline show at a place. */
export function sidesAt(band: Float32Array, left: number, width: number): number {
  const near = (x: number): number => Math.max(band[Math.floor(x)] ?? 0, band[Math.ceil(x)] ?? 0);
  return Math.min(near(left), near(left + width));
}

/** The few offsets within a pitch at which most edges fall, fullest first. */
function phasesOf(band: Float32Array, peaks: readonly number[], pitch: number, count: number) {
  const bins = Math.round(pitch);
  const folded = new Float32Array(bins);
  for (const x of peaks) {
    const bin = Math.round((x / pitch) * bins);
    for (let off = -1; off <= 1; off++) folded[(bin + off + bins) % bins] += band[x] * (off ? 0.85 : 1);
  }
  const mean = folded.reduce((sum, value) => sum + value) / bins;
  return Array.from({ length: count }, () => {
    let best = 0;
    for (let bin = 1; bin < bins; bin++) if (folded[bin] > folded[best]) best = bin;
    const phase = { x: (best * pitch) / bins, weight: folded[best] - mean };
    for (let off = -1; off <= 1; off++) folded[(best + off + bins) % bins] = 0;
    return phase;
  });
}

function likelyPitches(band: Float32Array, peaks: readonly number[]): number[] {
  const tried: { pitch: number; weight: number }[] = [];
  for (let pitch = band.length / MOST_PITCHES; pitch < band.length / FEWEST_PITCHES; pitch += 0.2) {
    const [first, second] = phasesOf(band, peaks, pitch, 2);
    tried.push({ pitch, weight: first.weight + second.weight });
  }
  const pitches: number[] = [];
  for (const { pitch } of tried.sort((a, b) => b.weight - a.weight))
    if (pitches.length < 3 && pitches.every((other) => Math.abs(other / pitch - 1) > 0.04)) pitches.push(pitch);
  return pitches;
}

/** The weight of the best stretch of places side by side. A grid at half the true pitch has gaps, or too many places. */
function supportFor(band: Float32Array, grid: Grid): number {
  let [best, stretch, length] = [0, 0, 0];
  for (const left of placesOf(grid, band.length)) {
    const sides = sidesAt(band, left, grid.width);
    stretch = Math.max(0, stretch + sides - 0.3);
    length = stretch > 0 ? length + Number(sides > FAINTEST) : 0;
    if (length > MOST_PLACES) return 0;
    best = Math.max(best, (stretch * 10) / Math.max(10, length));
  }
  // Where cards seem to touch, only one of their sides may have been seen.
  return grid.width === grid.pitch ? 0.5 * best : best;
}

function areAlike(a: Grid, b: Grid, middle: number): boolean {
  const nearMiddle = ({ left, pitch }: Grid, x: number): number => left + Math.round((x - left) / pitch) * pitch;
  const left = nearMiddle(a, middle);
  const off = nearMiddle(b, left) - left;
  return (
    Math.abs(a.pitch / b.pitch - 1) < 0.02 && Math.max(Math.abs(off), Math.abs(off + b.width - a.width)) < 0.1 * a.width
  );
}

/** It is the other with the narrow space between its columns counted as card. */
const isLooser = (grid: Grid, other: Grid): boolean =>
  grid.width === grid.pitch && Math.abs(grid.pitch / other.pitch - 1) < 0.02 && other.width > 0.85 * other.pitch;

/** The likeliest first. Frames and pips on the cards make false ones, which only the edge network can tell. */
export function likelyGrids(picture: Pixels): Grid[] {
  const found: Grid[] = [];
  const bandRows = BLOCK_ROWS * BAND_BLOCKS;
  for (let top = 0; top + bandRows <= picture.height; top += bandRows / 2) {
    const band = bandEdges(picture, top);
    const peaks = [...band.keys()].filter((x) => band[x] > FAINTEST && band[x] >= band[x - 1] && band[x] > band[x + 1]);
    for (const pitch of peaks.length >= 6 ? likelyPitches(band, peaks) : []) {
      const phases = phasesOf(band, peaks, pitch, 5);
      for (const { x: left } of phases)
        for (const { x: right } of phases) {
          const grid = {
            left,
            pitch,
            width: pitch - ((left - right + pitch) % pitch),
            y: top + bandRows / 2,
            support: 0,
          };

          if (grid.width > 0.4 * pitch) found.push({ ...grid, support: supportFor(band, grid) });
        }
    }
  }
  const grids: Grid[] = [];
  for (const grid of found.sort((a, b) => b.support - a.support))
    if (
      grid.support > Math.max(0.5, 0.3 * found[0].support) &&
      grids.length < 8 &&
      !grids.some((other) => areAlike(other, grid, picture.width / 2) || isLooser(grid, other))
    )
      grids.push(grid);
  return grids;
}
