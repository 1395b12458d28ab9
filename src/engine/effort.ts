import { type Offer, type Searcher, Stop } from './searcher';
import type { Table } from './table';

/** Effort is counted in positions evaluated, never in time, so that an answer is the same on every machine. */
export interface Budget {
  readonly budget: number;
  /** How many times the search may start again with four times the budget. */
  readonly retries?: number;
  /** The most to spend before saying that no card can be shown. */
  readonly limit: number;
}

/** A search that found its best plan after this share of its budget was still improving. */
const LATE = 0.12;
/** Above this value, in log-odds, a better plan would gain too little to search again for. */
const SAFE = 2.5;

/** Searches, and again with a larger budget for as long as that looks worth it. Returns the last budget too. */
export function searchOn(searcher: Searcher, table: Table, effort: Budget, thorough = false): [Offer, budget: number] {
  for (let { budget, retries = 0 } = effort; ; budget *= 4) {
    const best = searcher.search(table, budget, effort.limit, thorough);
    const improving = best.stop <= Stop.deal && !searcher.exhausted && best.node >= LATE * budget && best.value < SAFE;
    if (!improving || retries-- === 0) return [best, budget];
  }
}
