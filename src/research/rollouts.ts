import { isClear } from '../engine/search/coded-table';
import { type Offer, type Searcher, shippedSearcher } from '../engine/search/searcher';
import { advance, type World, worldOf } from '../engine/search/world';
import type { Move } from '../rules/move';
import { play } from '../rules/play';
import { mapCovered, type Position } from '../rules/position';
import { type Random, shuffled } from '../base/random';
import { unseenCards } from '../rules/view';

/** Evaluations for each decision of a fast game: enough to play well, and a few milliseconds a game. */
export const SMALL_BUDGET = 300;

export const briefSearch = (searcher: Searcher, world: World): Offer =>
  searcher.search(world, SMALL_BUDGET, SMALL_BUDGET * 10);

export const afterOffer = (searcher: Searcher, world: World, { node, stop }: Offer): World =>
  advance(world, searcher.runMovesTo(node), stop.kind === 'deal');

/** Plays a stretch; undefined ends the game. */
export type Stretcher = (searcher: Searcher, world: World) => World | undefined;

export const bestStretch: Stretcher = (searcher, world) => {
  const best = briefSearch(searcher, world);
  return best.stop.kind === 'none' ? undefined : afterOffer(searcher, world, best);
};

/** Does the fair engine, at its small budget, win from here? */
export function winsFrom(start: World, stretch: Stretcher = bestStretch): boolean {
  const searcher = shippedSearcher();
  searcher.setRules(start.rules);
  let world: World | undefined = start;
  while (world && !isClear(world)) world = stretch(searcher, world);
  return world !== undefined;
}

/** The same view, with the unseen cards dealt afresh. */
export function reshuffled(position: Position, pick: Random): Position {
  const cards = shuffled(unseenCards(position), pick);
  return mapCovered(position, (piece) => (piece.seen ? piece : { ...piece, card: cards.pop() ?? piece.card }));
}

/** For each line, whether it went on to win on each of many shuffles of the unseen cards. All meet the same shuffles. */
export function rollouts(
  position: Position,
  lines: readonly (readonly Move[])[],
  games: number,
  pick: Random,
): boolean[][] {
  const starts = Array.from({ length: games }, () => reshuffled(position, pick));
  return lines.map((line) =>
    starts.map((start) => winsFrom(worldOf(line.reduce((at, move) => play(at, move).position, start)))),
  );
}
