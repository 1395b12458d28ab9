import { SHARED_ROWS, VARIANT_ROWS } from './features';
import { PART_SIZE, SHARED_PARTS, WIDTH } from './shape';

/** The weights lie in this order: the shared rows, each variant's rows, the shared parts, and each variant's part. */
export interface Network {
  /** The ids of the variants that it was trained on. */
  readonly variants: readonly string[];
  readonly weights: Int16Array;
}

export const rowCount = (variants: number): number => SHARED_ROWS + variants * VARIANT_ROWS;

export const weightCount = (variants: number): number =>
  rowCount(variants) * WIDTH + (SHARED_PARTS + variants) * PART_SIZE;

/** The weights of a network that has only these of the variants, in this order. The kernel takes one at a time. */
export function weightsWith({ variants, weights }: Network, wanted: readonly string[]): Int16Array {
  const places = wanted.map((variant) => variants.indexOf(variant));
  const rows = (first: number, count: number): Int16Array => weights.subarray(first * WIDTH, (first + count) * WIDTH);
  const allParts = weights.subarray(rowCount(variants.length) * WIDTH);
  const parts = (first: number, count: number): Int16Array =>
    allParts.subarray(first * PART_SIZE, (first + count) * PART_SIZE);
  const pieces = [
    rows(0, SHARED_ROWS),
    ...places.map((place) => rows(rowCount(place), VARIANT_ROWS)),
    parts(0, SHARED_PARTS),
    ...places.map((place) => parts(SHARED_PARTS + place, 1)),
  ];
  const chosen = new Int16Array(weightCount(wanted.length));
  let at = 0;
  for (const piece of pieces) {
    chosen.set(piece, at);
    at += piece.length;
  }
  return chosen;
}
