// The features of a table that no one column shows. They are read from its counts and its joined masks.
import * as F from '../network/features';
import { childRanks, ranksAtDepth, SET_JOINS, SET_SIZE, Setting } from './cards';
import { describeChains } from './chain-features';
import { TO_DEAL } from './codes';
import { capped, cell, noteAt } from './feature-list';
import { describeHomes } from './home-features';
import { Node } from './node';
import { joinMasks, MASKS, tableMasks } from './table-masks';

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

function ranksHeld(mask: i32, suit: i32): i32 {
  return load<u16>(RANKS_HELD + (mask * SUITS + suit) * COUNT_BYTES);
}

/** Counts the ranks in two of the masks, a lane for each suit. */
function countRanksHeld(firstMask: i32): v128 {
  const at = firstMask * SUITS * COUNT_BYTES;
  const counts = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(MASKS + at)));
  v128.store(RANKS_HELD + at, counts);
  return counts;
}

function wholeSuitsIn(ranksBySuit: v128): i32 {
  return popcnt(i32x4.bitmask(i32x4.eq(ranksBySuit, i32x4.splat(SET_SIZE))));
}

function noteLeadReach(at: usize, late: i32, reach: i32, lead: i32): usize {
  return noteAt(at, F.LEAD_REACH + cell(cell(late, reach, F.REACHES), ranksHeld(reach, lead), F.RANK_COUNTS));
}

/** How near the two best suits are to a set. */
function describeSuits(at: usize): usize {
  const shallow = countRanksHeld(REACH_0);
  const deep = countRanksHeld(REACH_2);
  const joined = countRanksHeld(JOINED_NEAR);
  const near = i32x4.extend_high_i16x8_u(shallow);
  const anywhere = i32x4.extend_high_i16x8_u(deep);
  const firstHalves = i32x4.extend_low_i16x8_u(i16x8.add(i16x8.add(shallow, deep), joined));
  const nearness = i32x4.add(i32x4.add(firstHalves, near), i32x4.shl(anywhere, 1));
  // A ranking is a suit's nearness with the suit itself in the low bits, so that `max` picks both.
  const rankings = v128.or(i32x4.shl(nearness, SUIT_INDEX_BITS), i32x4(0, 1, 2, 3));
  const rivals = v128.shuffle<i32>(rankings, rankings, 1, 0, 3, 2);
  const winners = i32x4.max_s(rankings, rivals);
  const losers = i32x4.min_s(rankings, rivals);
  const black = i32x4.extract_lane(winners, 0);
  const red = i32x4.extract_lane(winners, 2);
  const bestLoser = max(i32x4.extract_lane(losers, 0), i32x4.extract_lane(losers, 2));
  const lead = max(black, red) & (SUITS - 1);
  const second = max(min(black, red), bestLoser) & (SUITS - 1);
  const late = i32(Setting.rows <= LATE_ROWS);
  at = noteLeadReach(at, late, REACH_0, lead);
  at = noteLeadReach(at, late, REACH_1, lead);
  at = noteLeadReach(at, late, REACH_2, lead);
  at = noteLeadReach(at, late, REACH_ALL, lead);
  at = noteAt(at, F.LEAD_JOINS + cell(late, ranksHeld(JOINED_NEAR, lead), F.RANK_COUNTS));
  at = noteAt(at, F.SECOND_REACH + cell(late, ranksHeld(REACH_2, second), F.RANK_COUNTS));
  at = noteAt(at, F.SECOND_JOINS + cell(late, ranksHeld(JOINED_ALL, second), F.RANK_COUNTS));
  return noteAt(
    at,
    F.WHOLE_SUITS +
      cell(cell(capped(Setting.rows, F.UP_TO_2), wholeSuitsIn(anywhere), F.UP_TO_4), wholeSuitsIn(near), F.UP_TO_2),
  );
}

/** Runs and homes that would match if one break were undone. */
function describeMatches(at: usize, dealing: i32): usize {
  const all = tableMasks();
  const tops = ranksAtDepth(all.endRanks, 0);
  const deepHeads = ranksAtDepth(all.headRanks, 1);
  const deepHomed = childRanks(ranksAtDepth(all.endRanks, 1));
  const buriedHomes = popcnt(ranksAtDepth(all.headRanks, 0) & deepHomed);
  const buriedRuns = popcnt(deepHeads & childRanks(tops));
  at = noteAt(at, F.MATCHES + cell(cell(dealing, buriedHomes, F.UP_TO_4), buriedRuns, F.UP_TO_4));
  at = noteAt(at, F.DEEP_MATCHES + capped(popcnt(deepHeads & deepHomed), F.UP_TO_7));
  return noteAt(at, F.TOP_KINDS + popcnt(tops));
}

/** The suit joins still to make, and those whose two cards are both within reach. */
function describeSorting(at: usize, node: Node, dealing: i32, cards: i32): usize {
  const all = tableMasks();
  if (Setting.rows <= LATE_ROWS) {
    const standingJoins = <i32>node.suitJoins - SET_JOINS * <i32>node.sets;
    const joinsToGo = max(cards - cards / SET_SIZE - standingJoins, 0);
    at = noteAt(at, F.JOINS_TO_GO + cell(Setting.rows, joinsToGo >> 1, F.UP_TO_39));
  }
  // A card's parent in its own suit has the next code, so a shift by one pairs them.
  const sortable = <i32>popcnt((all.looseHeads0 << 1) & all.looseEnds0);
  const sortableDeeper = <i32>popcnt((all.looseHeads1 << 1) & all.looseEnds1) - sortable;
  const room = dealing ? F.UP_TO_2 : capped(node.gaps, F.UP_TO_2);
  at = noteAt(at, F.SORTABLE + cell(room, sortable, F.UP_TO_7));
  return noteAt(at, F.DEEP_SORTABLE + capped(sortableDeeper, F.UP_TO_11));
}

export function describeTable(at: usize, node: Node, mode: i32): usize {
  joinMasks(node);
  const gaps = <i32>node.gaps;
  const dealing = i32(mode == TO_DEAL);
  const cards = <i32>node.cards + Setting.stock;
  at = noteAt(at, F.PHASE + cell(cell(capped(Setting.rows, F.ROW_COUNTS), mode, F.MODES), gaps, F.UP_TO_4));
  at = noteAt(at, F.GAPS + cell(mode, gaps, F.UP_TO_6));
  at = noteAt(at, F.CARDS_LEFT + cell(i32(Setting.rows == 0), cards / SET_SIZE, F.UP_TO_12));
  at = noteAt(at, F.NEAR_GAPS + cell(cell(dealing, gaps + node.clean, F.UP_TO_5), gaps + node.pure, F.UP_TO_3));
  at = describeSorting(at, node, dealing, cards);
  at = describeSuits(at);
  at = describeMatches(at, dealing);
  at = describeChains(at, node, mode);
  return describeHomes(at, node, mode);
}
