import { isClear, type RunMove } from '../engine/search/coded-table';
import type { Searcher } from '../engine/search/searcher';
import { advance, type World } from '../engine/search/world';

/** One stretch of a line, and the table once its true cards have shown. */
export interface Link {
  readonly world: World;
  readonly value: number;
  readonly leaps: readonly RunMove[];
  readonly deal: boolean;
  readonly previous?: Link;
}

export interface Beam {
  /** Tables kept at each step. */
  readonly width: number;
  /** Evaluations spent on each. */
  readonly budget: number;
}

const TURNS_EACH = 2;
const DEALS = 6;

/** Tables that differ only in where their open columns stand count as one, which keeps the beam varied. */
function keyOf({ hidden, up, stock }: World): number {
  let sum = stock;
  for (let column = 0; column < up.length; column++) {
    let hash = hidden[column] > 0 ? hidden[column] * 16 + column : 7;
    for (const code of up[column]) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + code + 1;
    sum += Math.imul(hash ^ (hash >>> 13), 0x297a2d39) >>> 0;
  }
  return sum;
}

/**
 * A beam search a stretch at a time. The fair search proposes stretches, the true cards are shown, and the tables that
 * the network likes best go on. Each row is dealt only when the beam has turned all that it can.
 * It yields after each search, so that the caller can watch the clock, and yields the last link of each win.
 */
export function* beamSearch(searcher: Searcher, start: World, { width, budget }: Beam): Generator<Link | undefined> {
  const met = new Set<number>();
  const best = (links: Link[], most: number): Link[] => links.sort((a, b) => b.value - a.value).slice(0, most);
  let dealt: Link[] = [{ world: start, value: 0, leaps: [], deal: false }];
  while (dealt.length > 0) {
    let frontier = best(dealt, width * 2);
    dealt = [];
    while (frontier.length > 0) {
      const turned: Link[] = [];
      for (const previous of frontier) {
        searcher.search(previous.world, budget, budget * 8);
        const offers = searcher.bestOffers(TURNS_EACH, DEALS).filter(({ stop }) => stop.kind !== 'none');
        const lines = offers.map(({ node, stop }) => ({
          leaps: searcher.runMovesTo(node),
          deal: stop.kind === 'deal',
        }));
        for (const { leaps, deal } of lines) {
          const world = advance(previous.world, leaps, deal);
          if (isClear(world)) yield { world, value: 0, leaps, deal, previous };
          else if (met.size < met.add(keyOf(world)).size) {
            (deal ? dealt : turned).push({ world, value: searcher.value(world, 'move'), leaps, deal, previous });
          }
        }
        yield undefined;
      }
      frontier = best(turned, width);
      dealt = best(dealt, width * 2);
    }
  }
}
