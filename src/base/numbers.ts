export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** How far the mean of a sample is likely to be from the true one. */
export function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

/** `count` whole numbers in a row, starting at `from`. */
export const range = (from: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => from + index);
