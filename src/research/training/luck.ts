import { sigmoid } from '../../engine/chance';
import { Mode, type Searcher } from '../../engine/searcher';
import type { RunMove } from '../../engine/table';
import { advance, guessedWorlds, isClear, type World } from '../../engine/world';
import { mean } from '../../base/numbers';
import type { Random } from '../../base/random';

/**
 * How much better the cards that a line shows are than guesses at them, by the network with no search. It averages zero
 * however poor the network is, so taking it off a target leaves the target right, and less noisy.
 */
export function luckOf(
  searcher: Searcher,
  world: World,
  [leaps, deal]: [readonly RunMove[], boolean],
  guesses: number,
  pick: Random,
): number {
  const worth = (cards: World): number => {
    const next = advance(cards, leaps, deal);
    return isClear(next) ? 1 : sigmoid(searcher.value(next, Mode.move));
  };
  const down = world.hidden.flatMap((hidden, column) => world.down[column].slice(0, hidden));
  const unseen = [...down, ...world.deck.slice(world.deck.length - world.stock)];
  return worth(world) - mean(guessedWorlds(world, unseen, guesses, pick, deal).map(worth));
}
