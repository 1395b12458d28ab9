import { type Random, twister } from '../base/random';
import type { Position } from '../rules/position';
import { unseenCards } from '../rules/view';
import { sigmoid } from './chance';
import { type Offer, type Searcher, Stop } from './searcher';
import { codeOf, type RunMove, tableOf } from './table';
import { advance, guessedWorlds, type World } from './world';

export interface Option {
  readonly leaps: readonly RunMove[];
  readonly stop: number;
  readonly value: number;
}

export interface Lookahead {
  /** Guesses at the next cards, in each of the rounds. After each round the worse half of the options drops out. */
  readonly guesses: number;
  /** Guesses when an option deals: a row varies far more than a card. */
  readonly rowGuesses?: number;
  /** Evaluations to answer one guess. */
  readonly budget: number;
}

/** How much the network's own value of an option still counts beside the sampled one. */
const PRIOR = 0.3;
/** The most that a table with no card left to show is worth, in log-odds: lost games earn a little for progress. */
const DEAD_END = -1.5;

/** Guesses at the next cards, from the view alone. */
export const guessesAt = (position: Position, count: number, pick: Random, mayDeal = true): World[] =>
  guessedWorlds(
    { ...tableOf(position), rules: position.rules },
    unseenCards(position).map(codeOf),
    count,
    pick,
    mayDeal,
  );

/** The value of the answer that was just found. */
export const valueOfReply = (searcher: Searcher, { stop, value }: Offer): number =>
  stop > Stop.win && searcher.exhausted ? Math.min(value, DEAD_END) : value;

/**
 * Values options afresh, best first, by the best answer to each of many guesses at the cards that they would show.
 * Every option meets the same guesses. The position must have no remembered cards.
 */
export function lookAhead<T extends Option>(
  searcher: Searcher,
  position: Position,
  options: readonly T[],
  effort: Lookahead,
): T[] {
  const pick = twister(1n);
  const answer = (world: World, { leaps, stop }: Option): number => {
    const reply = searcher.search(advance(world, leaps, stop === Stop.deal), effort.budget, effort.budget * 4);
    return sigmoid(valueOfReply(searcher, reply));
  };
  let running = options.map((option) => ({ option, sum: 0, score: 0 }));
  const dropped: typeof running = [];
  const guesses = (options.some(({ stop }) => stop === Stop.deal) && effort.rowGuesses) || effort.guesses;
  for (let guessed = guesses; running.length > 1; guessed += guesses) {
    const worlds = guessesAt(position, guesses, pick);
    for (const entry of running) {
      for (const world of worlds) entry.sum += answer(world, entry.option);
      entry.score = Math.round((PRIOR * sigmoid(entry.option.value) + ((1 - PRIOR) * entry.sum) / guessed) * 1e9) / 1e9;
    }
    running.sort((a, b) => b.score - a.score);
    dropped.unshift(...running.slice(Math.ceil(running.length / 2)));
    running = running.slice(0, Math.ceil(running.length / 2));
  }
  return [...running, ...dropped].map(({ option }) => option);
}
