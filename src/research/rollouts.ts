// Fast games on coded tables, which are never spelled out as single moves.
import { isClear } from '../engine/search/coded-table';
import type { Effort } from '../engine/search/effort';
import { type Offer, type Searcher, shippedSearcher } from '../engine/search/searcher';
import { advance, type World, worldOf } from '../engine/search/world';
import type { Move } from '../rules/move';
import { play } from '../rules/play';
import { mapCovered, type Position } from '../rules/position';
import { type Random, shuffled } from '../base/random';
import { unseenCards } from '../rules/view';

/** The budget for each decision of a fast game: enough to play well, and a few milliseconds a game. */
export const SMALL_BUDGET = 300;
const SMALL_EFFORT: Effort = { budget: SMALL_BUDGET, limit: SMALL_BUDGET * 10 };

export const afterOffer = (searcher: Searcher, world: World, { node, stop }: Offer): World =>
  advance(world, searcher.runMovesTo(node), stop.kind === 'deal');

export const worldAfter = (start: Position, line: readonly Move[]): World =>
  worldOf(line.reduce((at, move) => play(at, move).position, start));

/** Plays a stretch; undefined ends the game. */
export type StretchPlayer = (searcher: Searcher, world: World) => World | undefined;

export function stretchPlayerWith(effort: Effort): StretchPlayer {
  return (searcher, world) => {
    const best = searcher.search(world, effort);
    return best.stop.kind === 'none' ? undefined : afterOffer(searcher, world, best);
  };
}

export const bestStretch = stretchPlayerWith(SMALL_EFFORT);

/** Does the fair engine, by default at its small budget, win from here? */
export function winsFrom(start: World, stretch: StretchPlayer = bestStretch): boolean {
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
  stretch = bestStretch,
): boolean[][] {
  const starts = Array.from({ length: games }, () => reshuffled(position, pick));
  return lines.map((line) => starts.map((start) => winsFrom(worldAfter(start, line), stretch)));
}
