const SLICE_MS = 25;

/** Maps a long list, and lets the page draw and answer meanwhile. */
export async function mapInSlices<T, U>(items: readonly T[], each: (item: T) => U): Promise<U[]> {
  const results: U[] = [];
  let began = performance.now();
  for (const item of items) {
    if (performance.now() - began > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      began = performance.now();
    }
    results.push(each(item));
  }
  return results;
}
