export const points = (share, places = 1) => (100 * share).toFixed(places);
export const withInterval = ({ value, low, high }, places = 1) =>
  `${points(value, places)} (${points(low, places)} to ${points(high, places)})`;
export const peakMegabytes = () => Math.round(process.resourceUsage().maxRSS / 1024);

export function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
