// The ways of playing that the study compares. Each is the engine with one habit changed, and nothing else: outside
// the moment that the advice speaks of, it plays as well as it can.
import { sum } from '../../base/numbers';
import type { RunMove } from '../../engine/search/coded-table';
import type { Offer, Searcher } from '../../engine/search/searcher';
import { showsCard, stopKey } from '../../engine/search/stop';
import { advance, type World } from '../../engine/search/world';
import { carriesAlong, type Carry, gapCount, singleMoves, tailLength } from './run-move-terms';

/** What is played up to the next new card: its run moves, and whether a row is dealt after them. */
interface ChosenLine {
  readonly moves: readonly RunMove[];
  readonly deals: boolean;
}

/** A decision just after the search, whose offers the searcher still holds. */
interface Searched {
  readonly searcher: Searcher;
  readonly world: World;
  readonly best: Offer;
}

export interface TestHabit {
  /** Moves made on sight, before any thought. */
  readonly reflex?: (world: World) => RunMove[];
  /** The stretch to play in place of the best one. Undefined keeps the best. */
  readonly choose?: (searched: Searched) => ChosenLine | undefined;
}

const LONG_MIXED_RUN = 5;
const LONG_SUIT = 8;
const EARLY_ROWS = 2;
const SHORT_PLAN = 4;

export const lineOfOffer = (searcher: Searcher, offer: Offer): ChosenLine => ({
  moves: searcher.runMovesTo(offer.node),
  deals: offer.stop.kind === 'deal',
});

const turnsCard = (offer: Offer): boolean => offer.stop.kind === 'turn';

/** Every offer of the search, best first. */
const offersOf = (searcher: Searcher): Offer[] =>
  Array.from({ length: searcher.offerCount }, (_, index) => searcher.offerAt(index)).sort((a, b) => b.score - a.score);

/** The best stretch that ends in a wanted way and passes a test. */
function bestWhere(
  { searcher, best }: Searched,
  endsWell: (offer: Offer) => boolean,
  passes: (moves: readonly RunMove[]) => boolean,
): ChosenLine | undefined {
  const serves = (offer: Offer): boolean => endsWell(offer) && passes(searcher.runMovesTo(offer.node));
  const found = serves(best) ? best : offersOf(searcher).find(serves);
  return found && lineOfOffer(searcher, found);
}

/** The best stretch that turns the same card, or deals if the best one does, and passes a test. */
const sameEndWhere = (searched: Searched, passes: (moves: readonly RunMove[]) => boolean): ChosenLine | undefined =>
  bestWhere(searched, ({ stop }) => stopKey(stop) === stopKey(searched.best.stop), passes);

const isEarly = ({ deck, stock, up }: World): boolean => deck.length - stock < EARLY_ROWS * up.length;
const isDeal = ({ best }: Searched): boolean => best.stop.kind === 'deal';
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

function withMixedRun({ searcher, world, best }: Searched): ChosenLine | undefined {
  const { moves, deals } = lineOfOffer(searcher, best);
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

function withOtherHome({ searcher, world, best }: Searched): ChosenLine | undefined {
  if (!turnsCard(best)) return undefined;
  const { moves } = lineOfOffer(searcher, best);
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
const byHiddenCards = (rank: (hidden: number) => number): TestHabit => ({
  choose({ searcher, world, best }) {
    if (!turnsCard(best)) return undefined;
    const gains = (offer: Offer): string => {
      const moves = searcher.runMovesTo(offer.node);
      return `${gapCount(advance(world, moves, false))} ${suitJoinsMade(world, moves)}`;
    };
    const wanted = gains(best);
    const alike = searcher.bestOffers(1).filter((offer) => turnsCard(offer) && gains(offer) === wanted);
    const [first = best] = alike.sort((a, b) => rank(hiddenAt(world, b)) - rank(hiddenAt(world, a)));
    return lineOfOffer(searcher, first);
  },
});

function afterLooking({ searcher, world, best }: Searched): ChosenLine | undefined {
  if (!turnsCard(best)) return undefined;
  const stretches = searcher
    .bestOffers(1)
    .filter(turnsCard)
    .map((offer) => lineOfOffer(searcher, offer));
  const values = stretches.map(({ moves }) => searcher.value(advance(world, moves, false), 'move'));
  return stretches[values.indexOf(Math.max(...values))];
}

function withoutSorting(searched: Searched): ChosenLine | undefined {
  const { world } = searched;
  return isEarly(world) ? sameEndWhere(searched, (moves) => !carriesAlong(world, moves).some(sorts)) : undefined;
}

function withoutClearing(searched: Searched): ChosenLine | undefined {
  return isDeal(searched) ? sameEndWhere(searched, (moves) => !emptiesColumn(searched.world, moves)) : undefined;
}

function withoutGathering(searched: Searched): ChosenLine | undefined {
  const { world } = searched;
  const most = Math.max(LONG_SUIT - 1, longestSuit(world));
  const leavesApart = (moves: readonly RunMove[]): boolean => longestSuit(advance(world, moves, false)) <= most;
  return isDeal(searched) ? sameEndWhere(searched, leavesApart) : undefined;
}

function withoutTidying(searched: Searched): ChosenLine | undefined {
  const gaps = gapCount(searched.world);
  return isDeal(searched) ? sameEndWhere(searched, (moves) => moves.length <= gaps) : undefined;
}

function turningFirst(searched: Searched): ChosenLine | undefined {
  const { world, best } = searched;
  if (!isEarly(world) || !turnsCard(best)) return undefined;
  return bestWhere(searched, turnsCard, (moves) => !emptiesColumn(world, moves));
}

function shortSighted(searched: Searched): ChosenLine | undefined {
  return bestWhere(
    searched,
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
} satisfies Record<string, TestHabit>;

export type HabitName = keyof typeof HABITS;
