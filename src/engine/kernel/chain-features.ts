// What opens up if each run that has a home goes to it, and then each run that this gives a home. It goes by rank
// alone, and lets one card be the home of many, so it is a cheap upper bound on what a search would find.
// A vector holds the masks by depth of two columns, and so each lane is one run.
import * as F from '../network/features';
import { childRanks, DEPTH_STRIDE, parentRanks, ranksAtAnyDepth, ranksAtDepth, Setting, sumOverDepths } from './cards';
import { TO_MOVE, TO_TURN } from './codes';
import { cell, noteAt } from './feature-list';
import { Node, pileIn } from './node';
import { Pile } from './pile';
import { tableMasks } from './table-masks';
import { outs } from './unseen';

/** What clearing a column wins, unless it is bare or too deep. Each has a lane of its own, so a sum counts both. */
export const WINS_GAP = 1;
export const WINS_TURN = 1 << DEPTH_STRIDE;

/** One 64-bit field of this column's pile and the next one's. */
function pairAt(node: Node, column: i32, field: usize): v128 {
  const first = v128.load64_zero(changetype<usize>(pileIn(node, column)) + field);
  return v128.load64_lane(changetype<usize>(pileIn(node, column + 1)) + field, first, 1);
}

function lessOne(pair: v128): v128 {
  return i64x2.add(pair, i64x2.splat(-1));
}

/** The lanes below each column's first run that cannot go. */
function outOfReach(homeless: v128): v128 {
  return i16x8.eq(v128.xor(homeless, lessOne(homeless)), i16x8.splat(0));
}

function ranksIn(pair: v128): i32 {
  return ranksAtAnyDepth(i64x2.extract_lane(pair, 0) | i64x2.extract_lane(pair, 1));
}

function sumOf(pair: v128): u64 {
  return i64x2.extract_lane(pair, 0) + i64x2.extract_lane(pair, 1);
}

function byWins(phase: i32, wins: u64): i32 {
  return cell(cell(phase, ranksAtDepth(wins, 0), F.UP_TO_3), ranksAtDepth(wins, 1), F.UP_TO_3);
}

export function describeChains(at: usize, node: Node, mode: i32): usize {
  const columns = Setting.columns;
  const zero = i16x8.splat(0);
  const hasGap = node.gaps > 0;
  // With no gap, every block needs a home of its own.
  const heads = select<usize>(offsetof<Pile>('headRanks'), offsetof<Pile>('blockRanks'), hasGap);
  const homedAtOnce = i16x8.splat(<i16>childRanks(ranksAtDepth(tableMasks().endRanks, 0)));
  let ends = zero;
  for (let column = 0; column < columns; column += 2) {
    const homeless = v128.andnot(pairAt(node, column, heads), homedAtOnce);
    ends = v128.or(ends, v128.andnot(pairAt(node, column, offsetof<Pile>('endRanks')), outOfReach(homeless)));
  }
  const homed = i16x8.splat(<i16>childRanks(ranksIn(ends)));

  // A column is close if it clears, or lacks just one home.
  let close = zero;
  let clearing = zero;
  let breaksUndone = zero;
  let blockingGaps = zero;
  let blockingTurns = zero;
  for (let column = 0; column < columns; column += 2) {
    const homeless = v128.andnot(pairAt(node, column, heads), homed);
    const stuck = outOfReach(homeless);
    ends = v128.or(ends, v128.andnot(pairAt(node, column, offsetof<Pile>('endRanks')), stuck));
    const goes = v128.andnot(i16x8.eq(homeless, zero), stuck);
    breaksUndone = i16x8.add(breaksUndone, v128.and(pairAt(node, column, offsetof<Pile>('breakDepths')), goes));
    const isClose = i64x2.eq(v128.and(homeless, lessOne(homeless)), zero);
    const wins = v128.and(pairAt(node, column, offsetof<Pile>('clearingWins')), isClose);
    close = i16x8.add(close, wins);
    clearing = i16x8.add(clearing, v128.and(wins, i64x2.eq(homeless, zero)));
    if (mode == TO_MOVE) continue;
    blockingGaps = v128.or(blockingGaps, v128.and(homeless, i64x2.eq(wins, i64x2.splat(WINS_GAP))));
    blockingTurns = v128.or(blockingTurns, v128.and(homeless, i64x2.eq(wins, i64x2.splat(WINS_TURN))));
  }

  const ranksUncovered = ranksIn(ends);
  const phase = cell(i32(hasGap), mode, F.MODES);
  at = noteAt(at, F.OPENS + byWins(phase, sumOf(clearing)));
  at = noteAt(at, F.NEARLY_OPENS + byWins(phase, sumOf(close) - sumOf(clearing)));
  at = noteAt(at, F.OPENED_RUNS + cell(mode, sumOverDepths(sumOf(breaksUndone)), F.UP_TO_9));
  at = noteAt(at, F.OPENED_KINDS + cell(mode, popcnt(ranksUncovered), F.RANK_COUNTS));
  if (mode == TO_MOVE) return at;
  const showingMode = mode - TO_TURN;
  at = noteAt(at, F.OPENED_OUTS_PLAY + cell(showingMode, outs(childRanks(ranksUncovered)), F.OUT_CLASSES));
  at = noteAt(at, F.OPENED_OUTS_GAP + cell(showingMode, outs(parentRanks(ranksIn(blockingGaps))), F.OUT_CLASSES));
  return noteAt(at, F.OPENED_OUTS_TURN + cell(showingMode, outs(parentRanks(ranksIn(blockingTurns))), F.OUT_CLASSES));
}
