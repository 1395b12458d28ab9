import type { AdvicePoint } from '../../analysis/types';
import type { RunMove } from '../../engine/search/coded-table';
import type { Offer, Searcher } from '../../engine/search/searcher';
import { showsCard } from '../../engine/search/stop';
import { advance, type World } from '../../engine/search/world';
import { afterOffer, bestStretch, briefSearch, type Stretcher } from '../rollouts';
import { bedOf, type Carry, carriesOf, gapsOf, tailOf } from './leaps';

interface Option extends Offer {
  readonly leaps: RunMove[];
}

/** The engine chooses among its best plans by `prefer`, and by its own score where that is level. */
const choosing =
  (
    prefer: (world: World, option: Option, best: Offer) => number,
    applies = (world: World): boolean => world.stock > 0,
  ): Stretcher =>
  (searcher, world) => {
    if (!applies(world)) return bestStretch(searcher, world);
    const best = briefSearch(searcher, world);
    if (!showsCard(best.stop)) return best.stop.kind === 'none' ? undefined : afterOffer(searcher, world, best);
    const options = searcher.bestOffers(8, 30).filter(({ stop }) => showsCard(stop));
    const ranks = options.map((offer) => prefer(world, { ...offer, leaps: searcher.runMovesTo(offer.node) }, best));
    return afterOffer(searcher, world, options[ranks.indexOf(Math.max(...ranks))]);
  };

/** Each leap of a plan, with the table that it starts from. */
function stepsOf(start: World, leaps: readonly RunMove[]): { world: World; carry: Carry }[] {
  let next = start;
  return leaps.map((leap) => {
    const world = next;
    const [source, target] = [world.up[leap.from], world.up[leap.to]];
    const head = source[source.length - leap.count];
    const leaves = bedOf(source[source.length - leap.count - 1], head, world.hidden[leap.from]);
    next = advance(world, [leap], false);
    return { world, carry: { ...leap, leaves, lands: bedOf(target[target.length - leap.back - 1], head, 0) } };
  });
}

const fewest =
  (counts: (carry: Carry, world: World) => boolean) =>
  (start: World, { leaps }: Option) =>
    -stepsOf(start, leaps).filter(({ carry, world }) => counts(carry, world)).length;

/** Just before each new card, it also builds a mixed run of five or more that the plan did not need. */
const trapping: Stretcher = (searcher, world) => {
  const best = briefSearch(searcher, world);
  if (!showsCard(best.stop) || world.stock === 0)
    return best.stop.kind === 'none' ? undefined : afterOffer(searcher, world, best);
  const leaps = searcher.runMovesTo(best.node);
  const last = best.stop.kind === 'deal' ? [] : leaps.splice(-1);
  const before = advance(world, leaps, false);
  const trap = carriesOf(before).find(({ from, to, count, leaves, lands }) => {
    const apart = last.every((leap) => ![leap.from, leap.to].some((column) => column === from || column === to));
    const idle = leaves === 'break' || leaves === 'off-suit' || leaves === 'suit';
    const longer = count + tailOf(before.up[to], 'suit', 'off-suit');
    return apart && idle && lands === 'off-suit' && longer >= 5 && longer > tailOf(before.up[from], 'suit', 'off-suit');
  });
  return advance(before, [...(trap ? [trap] : []), ...last], best.stop.kind === 'deal');
};

/** It plans as if three rows were always left, until none is. */
const rowBlind: Stretcher = (searcher, world) => {
  const best = briefSearch(searcher, { ...world, stock: world.stock > 0 ? 3 * world.up.length : 0 });
  return best.stop.kind === 'none' ? undefined : afterOffer(searcher, world, best);
};

/** With undo, it turns the card of each plan, and keeps the plan whose table is then worth most. */
const looking: Stretcher = (searcher: Searcher, world) => {
  const best = briefSearch(searcher, world);
  if (best.stop.kind !== 'turn') return best.stop.kind === 'none' ? undefined : afterOffer(searcher, world, best);
  const worlds = searcher
    .bestOffers(1)
    .filter(({ stop }) => stop.kind === 'turn')
    .map((offer) => afterOffer(searcher, world, offer));
  const values = worlds.map((next) => searcher.value(next, 'move'));
  return worlds[values.indexOf(Math.max(...values))];
};

const byDepth = (sign: number): Stretcher =>
  choosing(
    (world, { stop }, best) => {
      if (stop.kind === 'turn') return sign * world.hidden[stop.column];
      return best.stop.kind === 'deal' ? 99 : -99;
    },
    () => true,
  );

const joinsMade = (start: World, { leaps }: Option): number =>
  stepsOf(start, leaps).reduce(
    (sum, { carry }) => sum + Number(carry.lands.endsWith('suit')) - Number(carry.leaves.endsWith('suit')),
    0,
  );

function spurnsSuit(start: World, { leaps, stop }: Option, best: Offer): number {
  const last = stop === best.stop ? stepsOf(start, leaps).at(-1) : undefined;
  if (!last) return stop === best.stop ? 0 : -1;
  const suitHome = carriesOf(last.world).some(
    ({ from, count, lands }) => from === last.carry.from && count === last.carry.count && lands === 'suit',
  );
  return Number(suitHome && last.carry.lands === 'off-suit');
}

const emptying = fewest(({ leaves }, world) => leaves === 'floor' || gapsOf(world).length > 1);

/** For each point, the engine when it keeps to the advice, and when it is forced against it. */
export const FORCED: Record<AdvicePoint, [keeping: Stretcher, against: Stretcher]> = {
  B1: [bestStretch, trapping],
  B2: [bestStretch, choosing(fewest(({ leaves, lands }) => leaves === 'off-suit' && lands === 'suit'))],
  B3: [bestStretch, choosing(joinsMade)],
  B4: [bestStretch, choosing(emptying)],
  B5: [bestStretch, rowBlind],
  S1: [byDepth(1), byDepth(-1)],
  S2: [bestStretch, choosing(spurnsSuit, () => true)],
  S3: [
    bestStretch,
    choosing((_, { stop, leaps }, best) =>
      best.stop.kind !== 'deal' ? 0 : stop.kind === 'deal' ? -leaps.length : -99,
    ),
  ],
  S4: [bestStretch, choosing(emptying, ({ stock, up }) => stock > 2 * up.length)],
  S5: [looking, bestStretch],
};
