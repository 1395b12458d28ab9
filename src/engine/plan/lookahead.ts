// Chooses among close proposals by looking one card further: each is answered for many guesses at what it would show.
import { mean } from '../../base/numbers';
import { type Random, twister } from '../../base/random';
import type { Position } from '../../rules/position';
import { unseenCards } from '../../rules/view';
import { sigmoid } from '../chance';
import { codedTableOf, codeOf, type RunMove } from '../search/coded-table';
import type { Offer, Searcher } from '../search/searcher';
import { isLastResort, type Stop } from '../search/stop';
import { advance, guessedWorlds, type World } from '../search/world';

/** A line as the search found it, before it is spelled out. */
export interface Proposal {
  readonly runMoves: readonly RunMove[];
  readonly stop: Stop;
  readonly value: number;
}

export interface Lookahead {
  /** How many proposals to compare, and how near the best they must be, in log-odds. */
  readonly proposals: number;
  readonly window: number;
  /** How many may turn the same column. Twice as many may deal. */
  readonly perTurn: number;
  /** Guesses at the next card. */
  readonly guesses: number;
  /** Guesses when a proposal deals: a row varies far more than a card. Without it, only turns are compared. */
  readonly rowGuesses?: number;
  /** For the answer to one guess. */
  readonly budget: number;
  /** The best few are compared again, on other guesses and with a larger budget. */
  readonly final?: { readonly proposals: number; readonly budget: number };
}

interface Scored {
  readonly proposal: Proposal;
  /** The reward that it promises, from 0 to 1. */
  readonly score: number;
}

/** How much the network's own value of a proposal still counts beside the sampled one. A few rows are a poor sample. */
const NETWORK_SHARE = { turns: 0.1, deals: 0.35 };
/** A proposal further than this behind the leader, in reward, is not worth a place in the final. */
const FINAL_MARGIN = 0.01;
/** How much a finalist's first score still counts. */
const FIRST_ROUND_SHARE = 0.4;
/** The most that a table with no card left to show is worth, in log-odds: lost games earn a little for progress. */
const DEAD_END_VALUE = -1.5;
/** An answer with no card in sight may spend this many times its budget. */
export const LIMIT_FACTOR = 4;

/** Guesses at the next cards, from the view alone. */
export function guessesAt(position: Position, count: number, pick: Random, mayDeal = true): World[] {
  const table = { ...codedTableOf(position), rules: position.rules };
  return guessedWorlds(table, unseenCards(position).map(codeOf), count, pick, mayDeal);
}

/** Did the last search, whose best offer this is, prove that no card can be shown? */
export const isDeadEnd = (searcher: Searcher, best: Offer): boolean => isLastResort(best.stop) && searcher.exhausted;

/** The reward, from 0 to 1, that the last search's best offer promises. */
export function rewardOf(searcher: Searcher, best: Offer): number {
  return sigmoid(isDeadEnd(searcher, best) ? Math.min(best.value, DEAD_END_VALUE) : best.value);
}

/** Best first. Scores are rounded, so that a tie is a tie in every JavaScript engine, and keeps its order. */
const ranked = (scored: readonly Scored[]): Scored[] =>
  scored.toSorted((a, b) => Math.round(b.score * 1e9) - Math.round(a.score * 1e9));

/** The score of each proposal. All meet the same guesses. */
function scoresOf(
  searcher: Searcher,
  position: Position,
  proposals: readonly Proposal[],
  { guesses: cardGuesses, rowGuesses = cardGuesses, budget }: Lookahead,
  pick: Random,
): number[] {
  const mayDeal = proposals.some(({ stop }) => stop.kind === 'deal');
  // With few cards unseen, one guess at each is exact.
  const guesses = mayDeal ? rowGuesses : Math.min(cardGuesses, unseenCards(position).length);
  const worlds = guessesAt(position, guesses, pick, mayDeal);
  const rewardIn = (world: World, { runMoves, stop }: Proposal): number => {
    const next = advance(world, runMoves, stop.kind === 'deal');
    return rewardOf(searcher, searcher.search(next, { budget, limit: budget * LIMIT_FACTOR }));
  };
  const share = mayDeal ? NETWORK_SHARE.deals : NETWORK_SHARE.turns;
  return proposals.map((proposal) => {
    const sampled = mean(worlds.map((world) => rewardIn(world, proposal)));
    return share * sigmoid(proposal.value) + (1 - share) * sampled;
  });
}

/** The best of the proposals. The position must have no remembered cards. */
export function lookAhead(
  searcher: Searcher,
  position: Position,
  proposals: readonly Proposal[],
  lookahead: Lookahead,
): Proposal {
  if (proposals.length === 1) return proposals[0];
  const pick = twister(1n);
  const firstScores = scoresOf(searcher, position, proposals, lookahead, pick);
  const [leader, ...others] = ranked(proposals.map((proposal, at) => ({ proposal, score: firstScores[at] })));
  const rivals = others.filter(({ score }) => score > leader.score - FINAL_MARGIN);
  const { final } = lookahead;
  if (!final || rivals.length === 0) return leader.proposal;

  const finalists = [leader, ...rivals].slice(0, final.proposals);
  const lines = finalists.map(({ proposal }) => proposal);
  const finalScores = scoresOf(searcher, position, lines, { ...lookahead, budget: final.budget }, pick);
  const totals = finalists.map(({ proposal, score }, at) => ({
    proposal,
    score: FIRST_ROUND_SHARE * score + (1 - FIRST_ROUND_SHARE) * finalScores[at],
  }));
  return ranked(totals)[0].proposal;
}
