import { mean } from '../../base/numbers';
import type { Random } from '../../base/random';
import { sigmoid } from '../../engine/chance';
import { isClear, type RunMove } from '../../engine/search/coded-table';
import type { Searcher } from '../../engine/search/searcher';
import { advance, guessedWorlds, type World } from '../../engine/search/world';

/**
 * How much better the cards that a line shows are than guesses at them, by the network with no search. It averages zero
 * however poor the network is, so taking it off a result leaves the result right on average, and less noisy.
 */
export function cardLuck(
  searcher: Searcher,
  world: World,
  { runMoves, deals }: { runMoves: readonly RunMove[]; deals: boolean },
  guesses: number,
  pick: Random,
): number {
  const rewardIn = (cards: World): number => {
    const next = advance(cards, runMoves, deals);
    return isClear(next) ? 1 : sigmoid(searcher.value(next, 'move'));
  };
  const down = world.hidden.flatMap((hidden, column) => world.down[column].slice(0, hidden));
  const unseen = [...down, ...world.deck.slice(world.deck.length - world.stock)];
  return rewardIn(world) - mean(guessedWorlds(world, unseen, guesses, pick, deals).map(rewardIn));
}
