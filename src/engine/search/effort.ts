import { sigmoid, stable } from '../chance';
import type { CodedTable } from './coded-table';
import type { Offer, Searcher } from './searcher';
import { showsCard } from './stop';

/** Effort is counted in tables looked at, never in time, so that an answer is the same on every machine. */
export interface Effort {
  readonly budget: number;
  /** How many times the search may start again with a larger budget. */
  readonly retries?: number;
  /**
   * If given, retries go by what is at stake. This is the most for a search that is still improving, in an even game
   * with no row left. Any other gets a share of it.
   */
  readonly fullStake?: number;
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

/** Each row still to come makes a long line matter less: there will be other chances to do its work. */
const STAKE_PER_ROW = 0.6;
/** Even a search that found its best plan at once is sometimes beaten by a longer one. */
const LEAST_ODDS_OF_BETTER = 0.08;

/** The share of the full stake that another search of this table deserves. */
function stakeShare(searcher: Searcher, table: CodedTable, best: Offer, budget: number): number {
  if (searcher.complete || !showsCard(best.stop)) return 0;
  const reward = sigmoid(best.value);
  const closeness = 4 * reward * (1 - reward);
  const oddsOfBetter = Math.min(1, LEAST_ODDS_OF_BETTER + best.node / budget);
  const rows = Math.ceil(table.stock / table.up.length);
  return stable(closeness * oddsOfBetter * STAKE_PER_ROW ** rows);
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
    const deservesMore =
      effort.fullStake === undefined
        ? isWorthRetrying(searcher, best, budget)
        : effort.fullStake * stakeShare(searcher, table, best, budget) > budget * RETRY_FACTOR;
    if (retriesLeft === 0 || !deservesMore) return { best, budget };
    budget *= RETRY_FACTOR;
  }
}
