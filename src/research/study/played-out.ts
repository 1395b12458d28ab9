import { isClear } from '../../engine/search/coded-table';
import { shippedSearcher } from '../../engine/search/searcher';
import { showsCard } from '../../engine/search/stop';
import { advance, type World } from '../../engine/search/world';
import { type TestHabit, lineOfOffer } from './test-habits';

/** A search that has found no card to show may spend this many times its budget. */
const PATIENCE = 10;

/** The table on which a player with this habit wins or gives up. */
export function playedOut(start: World, budget: number, { reflex, choose }: TestHabit): World {
  const searcher = shippedSearcher();
  searcher.setRules(start.rules);
  let world = start;
  while (!isClear(world)) {
    if (reflex) world = advance(world, reflex(world), false);
    const best = searcher.search(world, { budget, limit: budget * PATIENCE });
    if (best.stop.kind === 'none') break;
    const usual = lineOfOffer(searcher, best);
    const chosen = showsCard(best.stop) ? choose?.({ searcher, world, best }) : undefined;
    const { moves, deals } = chosen ?? usual;
    world = advance(world, moves, deals);
  }
  return world;
}
