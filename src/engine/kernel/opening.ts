// What opens up if each run that has a home goes to it, and then each run that this gives a home. It goes by rank
// alone, and lets one card be the home of many, so it is a cheap upper bound on what a search would find.
import * as F from './features';
import { anyDepth, childRanks, Game, parentRanks } from './game';
import { note, TO_MOVE } from './network';
import { Node, pileIn } from './node';
import { Pile } from './pile';
import { outs } from './unseen';

const EACH_DEPTH: u64 = 0x0001000100010001;

/** The heads in a pile that have no home. With no empty column, every block needs its own. */
function homeless(pile: Pile, homed: u64, hasGap: bool): u64 {
  return select<u64>(pile.headRanks, pile.blockRanks, hasGap) & ~homed;
}

/** The run ends that can be uncovered, down to the first run that cannot go. */
function uncovered(pile: Pile, stuck: u64): u64 {
  return pile.endRanks & ((<u64>-1) >> (48 - (min(<i32>ctz(stuck), 48) & 48)));
}

export function describeOpening(node: Node, mode: i32, tops: i32, hasGap: bool, at: usize): usize {
  let homed = <u64>childRanks(tops) * EACH_DEPTH;
  let ends: u64 = 0;
  for (let column = 0; column < Game.columns; column++) {
    const pile = pileIn(node, column);
    ends |= uncovered(pile, homeless(pile, homed, hasGap));
  }
  homed = <u64>childRanks(anyDepth(ends)) * EACH_DEPTH;

  // Four bits for each count: columns that clear, then those that lack one home, each without and with hidden cards.
  let counts = 0,
    runs = 0;
  let gapKeys: u64 = 0,
    turnKeys: u64 = 0;
  for (let column = 0; column < Game.columns; column++) {
    const pile = pileIn(node, column);
    const stuck = homeless(pile, homed, hasGap);
    const covers = i32(pile.hidden > 0);
    const lacks = <i32>popcnt(stuck);
    const close = i32(lacks < 2) & i32(pile.size > 0) & i32(pile.breaks < 4);
    ends |= uncovered(pile, stuck);
    runs += min((<i32>ctz(stuck)) >> 4, pile.breaks);
    counts += close << (((lacks << 1) + covers) << 2);
    const key = select<u64>(stuck, 0, close);
    gapKeys |= select<u64>(0, key, covers);
    turnKeys |= select<u64>(key, 0, covers);
  }

  const kinds = anyDepth(ends);
  const phase = (i32(hasGap) * 3 + mode) * 16;
  at = note(at, F.OPENS + phase + min(counts & 15, 3) * 4 + min((counts >> 4) & 15, 3));
  at = note(at, F.NEARLY_OPENS + phase + min((counts >> 8) & 15, 3) * 4 + min(counts >> 12, 3));
  at = note(note(at, F.OPENED_RUNS + mode * 10 + min(runs, 9)), F.OPENED_KINDS + mode * 14 + popcnt(kinds));
  if (mode == TO_MOVE) return at;
  const next = (mode - 1) * 12;
  at = note(at, F.OPENED_OUTS_PLAY + next + outs(childRanks(kinds)));
  at = note(at, F.OPENED_OUTS_GAP + next + outs(parentRanks(anyDepth(gapKeys))));
  return note(at, F.OPENED_OUTS_TURN + next + outs(parentRanks(anyDepth(turnKeys))));
}
