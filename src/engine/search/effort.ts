import type { CodedTable } from './coded-table';
import type { Offer, Searcher } from './searcher';
import { showsCard } from './stop';

/** Effort is counted in tables looked at, never in time, so that an answer is the same on every machine. */
export interface Effort {
  readonly budget: number;
  /** How many times the search may start again with a larger budget. */
  readonly retries?: number;
  /** The most to spend before saying that no card can be shown. */
  readonly limit: number;
}

/** Each retry has this many times the budget before it. */
export const RETRY_FACTOR = 4;
/** A search that found its best plan after this share of its budget was still improving. */
const LATE_SHARE = 0.12;
/** Above this value, in log-odds, a better plan would gain too little to search again for. */
const SAFE_VALUE = 2.5;

function isWorthRetrying(searcher: Searcher, best: Offer, budget: number): boolean {
  // Nodes are numbered as they are made, so a node's number says when it was found.
  const wasImproving = best.node >= LATE_SHARE * budget;
  return showsCard(best.stop) && !searcher.exhausted && wasImproving && best.value < SAFE_VALUE;
}

/** Searches, and again with a larger budget for as long as that looks worth it. Gives the last budget too. */
export function searchWith(
  searcher: Searcher,
  table: CodedTable,
  effort: Effort,
  thorough = false,
): { best: Offer; budget: number } {
  let { budget } = effort;
  for (let retriesLeft = effort.retries ?? 0; ; retriesLeft--) {
    const best = searcher.search(table, budget, effort.limit, thorough);
    if (retriesLeft === 0 || !isWorthRetrying(searcher, best, budget)) return { best, budget };
    budget *= RETRY_FACTOR;
  }
}
