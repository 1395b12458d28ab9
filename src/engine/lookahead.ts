import { type Pick, shuffled, twister } from '../rules/random';
import type { Position } from '../rules/position';
import { unseenCards } from '../rules/view';
import { sigmoid } from './chance';
import { type Searcher, Stop } from './searcher';
import { codeOf, type Leap, tableOf } from './table';
import { advance, type World } from './world';

export interface Option {
  readonly leaps: readonly Leap[];
  readonly stop: number;
  readonly value: number;
}

export interface Lookahead {
  /** Guesses at the next cards, in each of the rounds. After each round the worse half of the options drops out. */
  readonly guesses: number;
  /** Evaluations to answer one guess. */
  readonly budget: number;
}

/** How much the network's own value of an option still counts beside the sampled one. */
const PRIOR = 0.3;

/** Worlds in which the next card to turn runs evenly through the unseen cards. They come from the view alone. */
function guessedWorlds(position: Position, count: number, pick: Pick): World[] {
  const table = tableOf(position);
  const unseen = unseenCards(position)
    .map(codeOf)
    .sort((a, b) => (a & 15) - (b & 15) || a - b);
  const offset = pick(1000) / 1000;
  return Array.from({ length: count }, (_, index) => {
    const first = Math.floor(((index + offset) * unseen.length) / count);
    const cards = [unseen[first], ...shuffled(unseen.toSpliced(first, 1), pick)];
    const down = table.hidden.map((hidden) => new Array<number>(hidden).fill(cards[0]));
    return { ...table, rules: position.rules, down, deck: cards.slice(0, table.stock) };
  });
}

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
    return sigmoid(reply.stop > Stop.win && searcher.exhausted ? Math.min(reply.value, -1.5) : reply.value);
  };
  let running = options.map((option) => ({ option, sum: 0, score: 0 }));
  const dropped: typeof running = [];
  for (let guessed = effort.guesses; running.length > 1; guessed += effort.guesses) {
    const worlds = guessedWorlds(position, effort.guesses, pick);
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
