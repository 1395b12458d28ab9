// Which runs have somewhere to go, now or after one more card. Each pile's needs are a vector of rank masks, so one
// pass over the columns counts every kind of move at once.
import * as F from '../network/features';
import { childRanks, parentRanks, ranksAtAnyDepth, ranksAtDepth, Setting } from './cards';
import { TO_DEAL, TO_MOVE } from './codes';
import { cell, noteAt } from './feature-list';
import { Node, pileIn } from './node';
import { hides, Pile } from './pile';
import { tableMasks } from './table-masks';
import { outs } from './unseen';

// The lanes. The low half holds the head of the top run, by what moving it would do. The high half holds the heads of all
// the column's runs, by what clearing it would do.
const TOP_TO_GAP = 0;
const TOP_TO_TURN = 1;
const TOP_OFF_BREAK = 2;
const ALL_TO_GAP = 4;
const ALL_TO_TURN = 5;
const LANE_BYTES = 2;

/** More gaps than this carry no run that is worth telling apart. */
const MOST_USEFUL_GAPS = 4;

export function setNeeds(pile: Pile, allHeads: i32): void {
  const lanes = changetype<usize>(pile) + offsetof<Pile>('needs');
  const topLane = pile.breaks > 0 ? TOP_OFF_BREAK : TOP_TO_GAP + hides(pile);
  store<u16>(lanes + topLane * LANE_BYTES, ranksAtDepth(pile.headRanks, 0));
  store<u16>(lanes + (ALL_TO_GAP + hides(pile)) * LANE_BYTES, allHeads);
  pile.topBlockLanes = i64x2.replace_lane(i16x8.splat(pile.topBlocks), 1, 0);
}

export function describeHomes(at: usize, node: Node, mode: i32): usize {
  const homedRanks = childRanks(ranksAtDepth(tableMasks().endRanks, 0));
  const homed = i16x8.splat(<i16>homedRanks);
  const zero = i16x8.splat(0);
  const gaps = min(<i32>node.gaps, MOST_USEFUL_GAPS);
  const mostBlocks = i16x8.splat((<i16>1) << (<i16>gaps));
  // In each lane: the columns whose needs are met, the heads that there is room to carry, and those that alone block one.
  let met = zero;
  let free = zero;
  let blocking = zero;
  for (let column = 0, columns = Setting.columns; column < columns; column++) {
    const pile = pileIn(node, column);
    const needs = v128.andnot(pile.needs, i16x8.gt_s(pile.topBlockLanes, mostBlocks));
    const homeless = v128.andnot(needs, homed);
    met = i16x8.sub(met, v128.andnot(i16x8.eq(homeless, zero), i16x8.eq(needs, zero)));
    free = v128.or(free, needs);
    const isAlone = i16x8.eq(v128.and(homeless, i16x8.add(homeless, i16x8.splat(-1))), zero);
    blocking = v128.or(blocking, v128.and(homeless, isAlone));
  }
  const dealing = i32(mode == TO_DEAL);
  const byTurn = cell(dealing, i16x8.extract_lane_u(met, <u8>TOP_TO_TURN), F.UP_TO_3);
  const byBreak = cell(byTurn, i16x8.extract_lane_u(met, <u8>TOP_OFF_BREAK), F.UP_TO_3);
  at = noteAt(at, F.MOVABLE + cell(byBreak, i16x8.extract_lane_u(met, <u8>TOP_TO_GAP), F.UP_TO_2));
  const byGap = cell(dealing, i16x8.extract_lane_u(met, <u8>ALL_TO_GAP), F.UP_TO_3);
  at = noteAt(at, F.CLEARABLE + cell(byGap, i16x8.extract_lane_u(met, <u8>ALL_TO_TURN), F.UP_TO_3));
  if (mode == TO_MOVE) return at;
  const freeHeads = ranksAtAnyDepth(i64x2.extract_lane(free, 0));
  const blockingGaps = i16x8.extract_lane_u(blocking, <u8>ALL_TO_GAP);
  const blockingTurns = i16x8.extract_lane_u(blocking, <u8>ALL_TO_TURN);
  at = noteAt(at, F.OUTS_TAKE + cell(dealing, outs(parentRanks(freeHeads)), F.OUT_CLASSES));
  at = noteAt(at, F.OUTS_GAP + cell(dealing, outs(parentRanks(blockingGaps)), F.OUT_CLASSES));
  at = noteAt(at, F.OUTS_TURN + cell(dealing, outs(parentRanks(blockingTurns)), F.OUT_CLASSES));
  if (!dealing) at = noteAt(at, F.OUTS_PLAY + outs(homedRanks));
  return at;
}
