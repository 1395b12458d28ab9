// The features of a table that no one column shows. They are read from the last survey.
// The loop over columns runs for every evaluation, so it uses `select` and `&`, which do not branch.
import * as F from '../network/features';
import { childRanks, parentRanks, ranksAtDepth, SET_SIZE, Setting } from './cards';
import { describeChains } from './chain-features';
import { TO_DEAL, TO_MOVE } from './codes';
import { capped, cell, note } from './feature-list';
import { VECTOR_BYTES } from './memory';
import { Node, pileIn } from './node';
import { hides } from './pile';
import { TOTALS, totals } from './survey';
import { outs } from './unseen';

// A pile's first six card masks, in their order.
const REACH_0 = 0;
const REACH_1 = 1;
const REACH_2 = 2;
const REACH_ALL = 3;
const JOINED_NEAR = 4;
const JOINED_ALL = 5;
const COUNTED_MASKS = 6;

const SUITS = 4;
const SUIT_INDEX_BITS = 2;
const COUNT_BYTES = 2;
const RANK_COUNT_BYTES = COUNTED_MASKS * SUITS * COUNT_BYTES;
/** For each of those masks and each suit, how many ranks it holds. */
const RANKS_HELD = memory.data(RANK_COUNT_BYTES, 16);

/** With this many rows left, or fewer, it is late in the game. */
const LATE_ROWS = 1;
/** More gaps than this carry no run that is worth telling apart. */
const MOST_USEFUL_GAPS = 4;

function countRanksHeld(): void {
  for (let at = 0; at < RANK_COUNT_BYTES; at += VECTOR_BYTES)
    v128.store(RANKS_HELD + at, i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(TOTALS + at))));
}

function ranksHeld(mask: i32, suit: i32): i32 {
  return load<u16>(RANKS_HELD + (mask * SUITS + suit) * COUNT_BYTES);
}

function nearnessToSet(suit: i32): i32 {
  const reach = ranksHeld(REACH_0, suit) + ranksHeld(REACH_1, suit) + ranksHeld(REACH_2, suit);
  return reach + 2 * ranksHeld(REACH_ALL, suit) + ranksHeld(JOINED_NEAR, suit);
}

/** How near the two best suits are to a set. */
function describeSuits(): void {
  countRanksHeld();
  // A ranking is a suit's nearness with the suit itself in the low bits, so that `max` picks both.
  let firstRanking = 0;
  let secondRanking = 0;
  let wholeSuits = 0;
  let wholeNearSuits = 0;
  for (let suit = 0; suit < SUITS; suit++) {
    const ranking = (nearnessToSet(suit) << SUIT_INDEX_BITS) | suit;
    secondRanking = max(secondRanking, min(firstRanking, ranking));
    firstRanking = max(firstRanking, ranking);
    wholeSuits += i32(ranksHeld(REACH_ALL, suit) == SET_SIZE);
    wholeNearSuits += i32(ranksHeld(REACH_1, suit) == SET_SIZE);
  }
  const lead = firstRanking & (SUITS - 1);
  const second = secondRanking & (SUITS - 1);
  const late = i32(Setting.rows <= LATE_ROWS);
  for (let reach = 0; reach < F.REACHES; reach++)
    note(F.LEAD_REACH + cell(cell(late, reach, F.REACHES), ranksHeld(reach, lead), F.RANK_COUNTS));
  note(F.LEAD_JOINS + cell(late, ranksHeld(JOINED_NEAR, lead), F.RANK_COUNTS));
  note(F.SECOND_REACH + cell(late, ranksHeld(REACH_2, second), F.RANK_COUNTS));
  note(F.SECOND_JOINS + cell(late, ranksHeld(JOINED_ALL, second), F.RANK_COUNTS));
  note(F.WHOLE_SUITS + cell(cell(capped(Setting.rows, F.UP_TO_2), wholeSuits, F.UP_TO_4), wholeNearSuits, F.UP_TO_2));
}

/** Which runs have somewhere to go, now or after one more card. */
function describeHomes(node: Node, mode: i32): void {
  const dealing = i32(mode == TO_DEAL);
  const homed = childRanks(ranksAtDepth(totals().endRanks, 0));
  const mostBlocks = 1 << min(<i32>totals().gaps, MOST_USEFUL_GAPS);
  // Top runs that can go, by what they would uncover, and columns whose every run has a home.
  let movable = 0;
  let movableWhole = 0;
  let movableToTurn = 0;
  let clearable = 0;
  let clearableToTurn = 0;
  // Rank masks: the heads of the top runs that there is room to carry, and the heads that alone block a column.
  let freeHeads = 0;
  let blockingGaps = 0;
  let blockingTurns = 0;
  for (let column = 0; column < Setting.columns; column++) {
    const pile = pileIn(node, column);
    const freeHead = select<i32>(pile.topHead, 0, pile.topBlocks <= mostBlocks);
    const homeless = pile.needs & ~homed;
    const onlyHomeless = select<i32>(homeless, 0, (homeless & (homeless - 1)) == 0);
    freeHeads |= freeHead;
    blockingGaps |= select<i32>(0, onlyHomeless, hides(pile));
    blockingTurns |= select<i32>(onlyHomeless, 0, hides(pile));
    const moves = i32((freeHead & homed) != 0);
    const movesWhole = moves & i32(pile.breaks == 0);
    const clears = i32(homeless == 0) & i32(pile.size > 0);
    movable += moves;
    movableWhole += movesWhole;
    movableToTurn += movesWhole & hides(pile);
    clearable += clears;
    clearableToTurn += clears & hides(pile);
  }
  const byTurnAndBreak = cell(cell(dealing, movableToTurn, F.UP_TO_3), movable - movableWhole, F.UP_TO_3);
  note(F.MOVABLE + cell(byTurnAndBreak, movableWhole - movableToTurn, F.UP_TO_2));
  note(F.CLEARABLE + cell(cell(dealing, clearable - clearableToTurn, F.UP_TO_3), clearableToTurn, F.UP_TO_3));
  if (mode == TO_MOVE) return;
  if (!dealing) note(F.OUTS_PLAY + outs(homed));
  note(F.OUTS_TAKE + cell(dealing, outs(parentRanks(freeHeads)), F.OUT_CLASSES));
  note(F.OUTS_GAP + cell(dealing, outs(parentRanks(blockingGaps)), F.OUT_CLASSES));
  note(F.OUTS_TURN + cell(dealing, outs(parentRanks(blockingTurns)), F.OUT_CLASSES));
}

/** Runs and homes that would match if one break were undone. */
function describeMatches(dealing: i32): void {
  const all = totals();
  const tops = ranksAtDepth(all.endRanks, 0);
  const deepHeads = ranksAtDepth(all.headRanks, 1);
  const deepHomed = childRanks(ranksAtDepth(all.endRanks, 1));
  const buriedHomes = popcnt(ranksAtDepth(all.headRanks, 0) & deepHomed);
  const buriedRuns = popcnt(deepHeads & childRanks(tops));
  note(F.MATCHES + cell(cell(dealing, buriedHomes, F.UP_TO_4), buriedRuns, F.UP_TO_4));
  note(F.DEEP_MATCHES + capped(popcnt(deepHeads & deepHomed), F.UP_TO_7));
  note(F.TOP_KINDS + popcnt(tops));
}

/** The suit joins still to make, and those whose two cards are both within reach. */
function describeSorting(dealing: i32, cards: i32): void {
  const all = totals();
  if (Setting.rows <= LATE_ROWS) {
    const joinsToGo = max(cards - cards / SET_SIZE - all.suitJoins, 0);
    note(F.JOINS_TO_GO + cell(Setting.rows, joinsToGo >> 1, F.UP_TO_39));
  }
  // A card's parent in its own suit has the next code, so a shift by one pairs them.
  const sortable = <i32>popcnt((all.looseHeads0 << 1) & all.looseEnds0);
  const sortableDeeper = <i32>popcnt((all.looseHeads1 << 1) & all.looseEnds1) - sortable;
  const room = dealing ? F.UP_TO_2 : capped(all.gaps, F.UP_TO_2);
  note(F.SORTABLE + cell(room, sortable, F.UP_TO_7));
  note(F.DEEP_SORTABLE + capped(sortableDeeper, F.UP_TO_11));
}

export function describeTable(node: Node, mode: i32): void {
  const all = totals();
  const gaps = <i32>all.gaps;
  const dealing = i32(mode == TO_DEAL);
  const cards = <i32>all.cards + Setting.stock;
  note(F.PHASE + cell(cell(capped(Setting.rows, F.ROW_COUNTS), mode, F.MODES), gaps, F.UP_TO_4));
  note(F.GAPS + cell(mode, gaps, F.UP_TO_6));
  note(F.CARDS_LEFT + cell(i32(Setting.rows == 0), cards / SET_SIZE, F.UP_TO_12));
  note(F.NEAR_GAPS + cell(cell(dealing, gaps + all.clean, F.UP_TO_5), gaps + all.pure, F.UP_TO_3));
  describeSorting(dealing, cards);
  describeSuits();
  describeHomes(node, mode);
  describeMatches(dealing);
  describeChains(node, mode);
}
