// Chooses among close proposals by looking one card further: each is answered for many guesses at what it would show.
import { mean } from '../../base/numbers';
import { type Random, twister } from '../../base/random';
import type { Position } from '../../rules/position';
import { unseenCards } from '../../rules/view';
import { sigmoid } from '../chance';
import { codedTableOf, codeOf } from '../search/coded-table';
import type { Offer, Searcher } from '../search/searcher';
import { isLastResort } from '../search/stop';
import { advance, guessedWorlds, type World } from '../search/world';
import type { Proposal } from './proposals';

export interface Lookahead {
  /** How many proposals to compare, and how near the best they must be, in log-odds. */
  readonly proposals: number;
  readonly window: number;
  /** Guesses at the next card. */
  readonly guesses: number;
  /** Guesses when a proposal deals: a row varies far more than a card. Without it, only turns are compared. */
  readonly rowGuesses?: number;
  /** For the answer to one guess. */
  readonly budget: number;
}

/** How much the network's own value of a proposal still counts beside the sampled one. */
const PRIOR_SHARE = 0.2;
/** The most that a table with no card left to show is worth, in log-odds: lost games earn a little for progress. */
const DEAD_END_VALUE = -1.5;
/** An answer with no card in sight may spend this many times its budget. */
const LIMIT_FACTOR = 4;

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

/** The best of the proposals. All meet the same guesses. The position must have no remembered cards. */
export function lookAhead(
  searcher: Searcher,
  position: Position,
  proposals: readonly Proposal[],
  { guesses: cardGuesses, rowGuesses = cardGuesses, budget }: Lookahead,
): Proposal {
  if (proposals.length === 1) return proposals[0];
  const mayDeal = proposals.some(({ stop }) => stop.kind === 'deal');
  // With few cards unseen, one guess at each is exact.
  const guesses = mayDeal ? rowGuesses : Math.min(cardGuesses, unseenCards(position).length);
  const worlds = guessesAt(position, guesses, twister(1n), mayDeal);
  const rewardIn = (world: World, { runMoves, stop }: Proposal): number => {
    const next = advance(world, runMoves, stop.kind === 'deal');
    return rewardOf(searcher, searcher.search(next, budget, budget * LIMIT_FACTOR));
  };
  const scores = proposals.map((proposal) => {
    const sampled = mean(worlds.map((world) => rewardIn(world, proposal)));
    const score = PRIOR_SHARE * sigmoid(proposal.value) + (1 - PRIOR_SHARE) * sampled;
    // Rounded, so that a tie is a tie in every JavaScript engine.
    return Math.round(score * 1e9);
  });
  return proposals[scores.indexOf(Math.max(...scores))];
}
