// The ways of playing that the study compares. Each is the engine with one habit changed, and nothing else: outside
// the moment that the advice speaks of, it plays as well as it can.
import { sum } from '../../base/numbers';
import type { RunMove } from '../../engine/search/coded-table';
import type { Offer, Searcher } from '../../engine/search/searcher';
import { showsCard, stopKey } from '../../engine/search/stop';
import { advance, type World } from '../../engine/search/world';
import { carriesAlong, type Carry, gapCount, singleMoves, tailLength } from './carries';

/** One stretch: its run moves, and whether a row is dealt after them. */
interface Stretch {
  readonly moves: readonly RunMove[];
  readonly deals: boolean;
}

/** A decision just after the search, whose offers the searcher still holds. */
interface Decision {
  readonly searcher: Searcher;
  readonly world: World;
  readonly best: Offer;
}

export interface Habit {
  /** Moves made on sight, before any thought. */
  readonly reflex?: (world: World) => RunMove[];
  /** The stretch to play in place of the best one. Undefined keeps the best. */
  readonly choose?: (decision: Decision) => Stretch | undefined;
}

const LONG_MIXED_RUN = 5;
const LONG_SUIT = 8;
const EARLY_ROWS = 2;
const SHORT_PLAN = 4;

export const stretchOf = (searcher: Searcher, offer: Offer): Stretch => ({
  moves: searcher.runMovesTo(offer.node),
  deals: offer.stop.kind === 'deal',
});

const turnsCard = (offer: Offer): boolean => offer.stop.kind === 'turn';

/** Every offer of the search, best first. */
const offersOf = (searcher: Searcher): Offer[] =>
  Array.from({ length: searcher.offerCount }, (_, index) => searcher.offerAt(index)).sort((a, b) => b.score - a.score);

/** The best stretch that ends in a wanted way and passes a test. */
function bestWhere(
  { searcher, best }: Decision,
  endsWell: (offer: Offer) => boolean,
  passes: (moves: readonly RunMove[]) => boolean,
): Stretch | undefined {
  const serves = (offer: Offer): boolean => endsWell(offer) && passes(searcher.runMovesTo(offer.node));
  const found = serves(best) ? best : offersOf(searcher).find(serves);
  return found && stretchOf(searcher, found);
}

/** The best stretch that turns the same card, or deals if the best one does, and passes a test. */
const sameEndWhere = (decision: Decision, passes: (moves: readonly RunMove[]) => boolean): Stretch | undefined =>
  bestWhere(decision, ({ stop }) => stopKey(stop) === stopKey(decision.best.stop), passes);

const isEarly = ({ deck, stock, up }: World): boolean => deck.length - stock < EARLY_ROWS * up.length;
const isDeal = ({ best }: Decision): boolean => best.stop.kind === 'deal';
const sorts = ({ leaves, lands, back }: Carry): boolean => back > 0 || (leaves === 'off-suit' && lands === 'suit');
const emptiesColumn = (world: World, moves: readonly RunMove[]): boolean =>
  carriesAlong(world, moves).some(({ leaves }) => leaves === 'floor');
const longestSuit = ({ up }: World): number => Math.max(...up.map((cards) => tailLength(cards, 'suit')));
const suitJoinsMade = (world: World, moves: readonly RunMove[]): number =>
  sum(carriesAlong(world, moves).map(({ leaves, lands }) => Number(lands === 'suit') - Number(leaves === 'suit')));

function lengthensMixedRun({ up }: World, { from, to, count, leaves, lands }: Carry): boolean {
  const buysNothing = lands === 'off-suit' && (leaves === 'break' || leaves === 'off-suit');
  const length = count + tailLength(up[to], 'suit', 'off-suit');
  return buysNothing && length >= LONG_MIXED_RUN && length > tailLength(up[from], 'suit', 'off-suit');
}

function withMixedRun({ searcher, world, best }: Decision): Stretch | undefined {
  const { moves, deals } = stretchOf(searcher, best);
  const turning = deals ? [] : moves.slice(-1);
  const before = deals ? moves : moves.slice(0, -1);
  const table = advance(world, before, false);
  const busy = turning.flatMap(({ from, to }) => [from, to]);
  const extra = singleMoves(table).find(
    (move) => !busy.includes(move.from) && !busy.includes(move.to) && lengthensMixedRun(table, move),
  );
  // The turning move may need a spare card or a gap that the extra move would use up.
  const turnsAtOnce = turning.every((move) => isSingleMove(table, move));
  return extra && turnsAtOnce ? { moves: [...before, extra, ...turning], deals } : undefined;
}

const isSingleMove = (world: World, { from, to, count }: RunMove): boolean =>
  singleMoves(world).some((move) => move.from === from && move.to === to && move.count === count);

function neatMove(world: World): RunMove[] {
  const moves = singleMoves(world);
  const turningHomes = moves.filter(({ leaves }) => leaves === 'hidden').map(({ to }) => to);
  const neat = moves.find(
    ({ leaves, lands, to }) =>
      lands === 'suit' && (leaves === 'break' || leaves === 'off-suit') && turningHomes.includes(to),
  );
  return neat ? [neat] : [];
}

function withOtherHome({ searcher, world, best }: Decision): Stretch | undefined {
  if (!turnsCard(best)) return undefined;
  const { moves } = stretchOf(searcher, best);
  const [before, last] = [moves.slice(0, -1), moves[moves.length - 1]];
  const homes = singleMoves(advance(world, before, false)).filter(
    ({ from, count, leaves }) => from === last.from && count === last.count && leaves === 'hidden',
  );
  const takesSuit = homes.some(({ to, lands }) => to === last.to && lands === 'suit');
  const other = homes.find(({ lands }) => lands === 'off-suit');
  return takesSuit && other ? { moves: [...before, other], deals: false } : undefined;
}

const hiddenAt = (world: World, { stop }: Offer): number => (stop.kind === 'turn' ? world.hidden[stop.column] : 0);

/** Among turns that leave as many gaps and suit joins as the best one, takes the column that `rank` puts highest. */
const byHiddenCards = (rank: (hidden: number) => number): Habit => ({
  choose({ searcher, world, best }) {
    if (!turnsCard(best)) return undefined;
    const gains = (offer: Offer): string => {
      const moves = searcher.runMovesTo(offer.node);
      return `${gapCount(advance(world, moves, false))} ${suitJoinsMade(world, moves)}`;
    };
    const wanted = gains(best);
    const alike = searcher.bestOffers(1).filter((offer) => turnsCard(offer) && gains(offer) === wanted);
    const [first = best] = alike.sort((a, b) => rank(hiddenAt(world, b)) - rank(hiddenAt(world, a)));
    return stretchOf(searcher, first);
  },
});

function afterLooking({ searcher, world, best }: Decision): Stretch | undefined {
  if (!turnsCard(best)) return undefined;
  const stretches = searcher
    .bestOffers(1)
    .filter(turnsCard)
    .map((offer) => stretchOf(searcher, offer));
  const values = stretches.map(({ moves }) => searcher.value(advance(world, moves, false), 'move'));
  return stretches[values.indexOf(Math.max(...values))];
}

function withoutSorting(decision: Decision): Stretch | undefined {
  const { world } = decision;
  return isEarly(world) ? sameEndWhere(decision, (moves) => !carriesAlong(world, moves).some(sorts)) : undefined;
}

function withoutClearing(decision: Decision): Stretch | undefined {
  return isDeal(decision) ? sameEndWhere(decision, (moves) => !emptiesColumn(decision.world, moves)) : undefined;
}

function withoutGathering(decision: Decision): Stretch | undefined {
  const { world } = decision;
  const most = Math.max(LONG_SUIT - 1, longestSuit(world));
  const leavesApart = (moves: readonly RunMove[]): boolean => longestSuit(advance(world, moves, false)) <= most;
  return isDeal(decision) ? sameEndWhere(decision, leavesApart) : undefined;
}

function withoutTidying(decision: Decision): Stretch | undefined {
  const gaps = gapCount(decision.world);
  return isDeal(decision) ? sameEndWhere(decision, (moves) => moves.length <= gaps) : undefined;
}

function turningFirst(decision: Decision): Stretch | undefined {
  const { world, best } = decision;
  if (!isEarly(world) || !turnsCard(best)) return undefined;
  return bestWhere(decision, turnsCard, (moves) => !emptiesColumn(world, moves));
}

function shortSighted(decision: Decision): Stretch | undefined {
  return bestWhere(
    decision,
    ({ stop }) => showsCard(stop),
    (moves) => moves.length <= SHORT_PLAN,
  );
}

export const HABITS = {
  usual: {},
  'builds-mixed-runs': { choose: withMixedRun },
  'sorts-late': { choose: withoutSorting },
  'likes-neatness': { reflex: neatMove },
  'never-clears-to-deal': { choose: withoutClearing },
  'leaves-suits-apart': { choose: withoutGathering },
  'opens-long-columns': byHiddenCards((hidden) => hidden),
  'opens-short-columns': byHiddenCards((hidden) => -hidden),
  'ignores-suit': { choose: withOtherHome },
  'deals-at-once': { choose: withoutTidying },
  'empties-late': { choose: turningFirst },
  'looks-by-undo': { choose: afterLooking },
  'short-sighted': { choose: shortSighted },
} satisfies Record<string, Habit>;

export type HabitName = keyof typeof HABITS;
