// What opens up if each run that has a home goes to it, and then each run that this gives a home. It goes by rank
// alone, and lets one card be the home of many, so it is a cheap upper bound on what a search would find.
import * as F from '../network/features';
import { atEveryDepth, childRanks, DEPTH_STRIDE, parentRanks, ranksAtAnyDepth, ranksAtDepth, Setting } from './cards';
import { TO_MOVE, TO_TURN } from './codes';
import { capped, cell, note } from './feature-list';
import { Node, pileIn } from './node';
import { hides, Pile } from './pile';
import { totals } from './survey';
import { outs } from './unseen';

/** The heads in a pile that have no home, by depth. With no gap, every block needs its own. */
function homelessHeads(pile: Pile, homed: u64, hasGap: bool): u64 {
  return select<u64>(pile.headRanks, pile.blockRanks, hasGap) & ~homed;
}

/** The depth of the first run that cannot go. If all can, it is the number of depths. */
function stuckDepth(homeless: u64): i32 {
  return <i32>(<u32>ctz(homeless) / DEPTH_STRIDE);
}

/** The run ends that can be uncovered, down to that of the first run that cannot go. */
function uncoveredEnds(pile: Pile, homeless: u64): u64 {
  const depthsOutOfReach = F.DEPTHS - 1 - capped(stuckDepth(homeless), F.DEPTHS);
  return pile.endRanks & ((<u64>-1) >> (depthsOutOfReach * DEPTH_STRIDE));
}

export function describeChains(node: Node, mode: i32): void {
  const hasGap = totals().gaps > 0;
  const homedAtOnce = atEveryDepth(childRanks(ranksAtDepth(totals().endRanks, 0)));
  let ends: u64 = 0;
  for (let column = 0; column < Setting.columns; column++) {
    const pile = pileIn(node, column);
    ends |= uncoveredEnds(pile, homelessHeads(pile, homedAtOnce, hasGap));
  }
  const homed = atEveryDepth(childRanks(ranksAtAnyDepth(ends)));

  // A column is close if it clears, or lacks just one home.
  let close = 0;
  let closeToTurn = 0;
  let clearing = 0;
  let clearingToTurn = 0;
  let breaksUndone = 0;
  let blockingGaps: u64 = 0;
  let blockingTurns: u64 = 0;
  for (let column = 0; column < Setting.columns; column++) {
    const pile = pileIn(node, column);
    const homeless = homelessHeads(pile, homed, hasGap);
    const isClose = i32(popcnt(homeless) < 2) & i32(pile.size > 0) & i32(pile.breaks < F.DEPTHS);
    const clears = isClose & i32(homeless == 0);
    ends |= uncoveredEnds(pile, homeless);
    breaksUndone += min(stuckDepth(homeless), pile.breaks);
    close += isClose;
    closeToTurn += isClose & hides(pile);
    clearing += clears;
    clearingToTurn += clears & hides(pile);
    const blocking = select<u64>(homeless, 0, isClose);
    blockingGaps |= select<u64>(0, blocking, hides(pile));
    blockingTurns |= select<u64>(blocking, 0, hides(pile));
  }

  const ranksUncovered = ranksAtAnyDepth(ends);
  const phase = cell(i32(hasGap), mode, F.MODES);
  const nearlyToTurn = closeToTurn - clearingToTurn;
  const nearlyToGap = close - clearing - nearlyToTurn;
  note(F.OPENS + cell(cell(phase, clearing - clearingToTurn, F.UP_TO_3), clearingToTurn, F.UP_TO_3));
  note(F.NEARLY_OPENS + cell(cell(phase, nearlyToGap, F.UP_TO_3), nearlyToTurn, F.UP_TO_3));
  note(F.OPENED_RUNS + cell(mode, breaksUndone, F.UP_TO_9));
  note(F.OPENED_KINDS + cell(mode, popcnt(ranksUncovered), F.RANK_COUNTS));
  if (mode == TO_MOVE) return;
  const showingMode = mode - TO_TURN;
  note(F.OPENED_OUTS_PLAY + cell(showingMode, outs(childRanks(ranksUncovered)), F.OUT_CLASSES));
  note(F.OPENED_OUTS_GAP + cell(showingMode, outs(parentRanks(ranksAtAnyDepth(blockingGaps))), F.OUT_CLASSES));
  note(F.OPENED_OUTS_TURN + cell(showingMode, outs(parentRanks(ranksAtAnyDepth(blockingTurns))), F.OUT_CLASSES));
}
