import * as F from './features';
import { childRanks, Game, parentRanks } from './game';
import { ROW_BYTES } from './memory';
import { note, ROWS, runNetwork, TO_DEAL, TO_MOVE } from './network';
import { Node, pileIn } from './node';
import { describeOpening } from './opening';
import { MASK_BYTES, Pile, shareOf } from './pile';
import { outs } from './unseen';

/** The sum of the rows that every table of this search shares. */
export const COMMON = memory.data(ROW_BYTES, 64);
const TOTALS = memory.data(128, 16);
const SUIT_COUNTS = memory.data(48, 16);

export class Judge {
  static evaluations: i32 = 0;
  /** How far to trust the network, and the hand-made score that serves small boards and the start of training. */
  static network: f32 = 1;
  static handMade: f32 = 0;
}

/** The masks and counts of the table last surveyed, as if it were one pile. */
export function totals(): Pile {
  return changetype<Pile>(TOTALS);
}

export function survey(node: Node): void {
  let a = i8x16.splat(0),
    b = a,
    c = a,
    d = a,
    e = a,
    f = a,
    counts = a;
  for (let column = 0; column < Game.columns; column++) {
    const pile = changetype<usize>(pileIn(node, column));
    a = v128.or(a, v128.load(pile));
    b = v128.or(b, v128.load(pile, 16));
    c = v128.or(c, v128.load(pile, 32));
    d = v128.or(d, v128.load(pile, 48));
    e = v128.or(e, v128.load(pile, 64));
    f = v128.or(f, v128.load(pile, 80));
    counts = i8x16.add(counts, v128.load(pile, MASK_BYTES));
  }
  v128.store(TOTALS, a);
  v128.store(TOTALS, b, 16);
  v128.store(TOTALS, c, 32);
  v128.store(TOTALS, d, 48);
  v128.store(TOTALS, e, 64);
  v128.store(TOTALS, f, 80);
  v128.store(TOTALS, counts, MASK_BYTES);
}

/** How many ranks of a suit are in one of the first six card masks. */
function ranksIn(mask: i32, suit: i32): i32 {
  return load<u16>(SUIT_COUNTS + (mask << 3) + (suit << 1));
}

/** How near the two best suits are to a set. */
function describeSuits(at: usize): usize {
  for (let part = 0; part < 48; part += 16) {
    v128.store(SUIT_COUNTS + part, i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(TOTALS + part))));
  }
  let first = 0,
    second = 0,
    whole = 0,
    wholeNear = 0;
  for (let suit = 0; suit < 4; suit++) {
    const all = ranksIn(3, suit);
    const score = ((ranksIn(0, suit) + ranksIn(1, suit) + ranksIn(2, suit) + 2 * all + ranksIn(4, suit)) << 2) | suit;
    second = max(second, min(first, score));
    first = max(first, score);
    whole += <i32>(all == 13);
    wholeNear += <i32>(ranksIn(1, suit) == 13);
  }
  const late = <i32>(Game.rows < 2);
  for (let mask = 0; mask < 4; mask++) at = note(at, F.LEAD_REACH + (late * 4 + mask) * 14 + ranksIn(mask, first & 3));
  at = note(at, F.LEAD_JOINS + late * 14 + ranksIn(4, first & 3));
  at = note(at, F.SECOND_REACH + late * 14 + ranksIn(2, second & 3));
  at = note(at, F.SECOND_JOINS + late * 14 + ranksIn(5, second & 3));
  return note(at, F.WHOLE_SUITS + (min(Game.rows, 2) * 5 + whole) * 3 + min(wholeNear, 2));
}

/** Which runs have somewhere to go, now or after one more card. */
function describeHomes(node: Node, mode: i32, at: usize): usize {
  const all = totals();
  const dealing = <i32>(mode == TO_DEAL);
  const tops = (<i32>all.endRanks) & 0xffff;
  const homed = childRanks(tops);
  const room = 1 << min(<i32>all.gap, 4);
  // Four bits for each count: movable runs by what lies under them, then columns that could be cleared.
  let counts = 0,
    freeHeads = 0,
    gapKeys = 0,
    turnKeys = 0;
  for (let column = 0; column < Game.columns; column++) {
    const pile = pileIn(node, column);
    const covers = <i32>(pile.hidden > 0);
    const free = select<i32>(pile.topHead, 0, pile.topBlocks <= room);
    const missing = pile.needs & ~homed;
    const key = select<i32>(missing, 0, (missing & (missing - 1)) == 0);
    freeHeads |= free;
    gapKeys |= select<i32>(0, key, covers);
    turnKeys |= select<i32>(key, 0, covers);
    const nibble = select<i32>(2, covers, pile.breaks);
    counts += i32((free & homed) != 0) << (nibble << 2);
    counts += (i32(missing == 0) & i32(pile.size > 0)) << (12 + (covers << 2));
  }
  const toGap = min(counts & 15, 2),
    toTurn = min((counts >> 4) & 15, 3),
    toBreak = min((counts >> 8) & 15, 3);
  at = note(at, F.MOVABLE + ((dealing * 4 + toTurn) * 4 + toBreak) * 3 + toGap);
  at = note(at, F.CLEARABLE + (dealing * 4 + min((counts >> 12) & 15, 3)) * 4 + min(counts >> 16, 3));

  const heads = (<i32>all.headRanks) & 0xffff,
    deepHeads = (<i32>(all.headRanks >> 16)) & 0xffff;
  const deepHomed = childRanks((<i32>(all.endRanks >> 16)) & 0xffff);
  at = note(at, F.MATCHES + (dealing * 5 + min(popcnt(heads & deepHomed), 4)) * 5 + min(popcnt(deepHeads & homed), 4));
  at = note(note(at, F.DEEP_MATCHES + min(popcnt(deepHeads & deepHomed), 7)), F.TOP_KINDS + popcnt(tops));
  if (mode == TO_MOVE) return at;
  if (!dealing) at = note(at, F.OUTS_PLAY + outs(homed));
  at = note(at, F.OUTS_TAKE + dealing * 12 + outs(parentRanks(freeHeads)));
  at = note(at, F.OUTS_GAP + dealing * 12 + outs(parentRanks(gapKeys)));
  return note(at, F.OUTS_TURN + dealing * 12 + outs(parentRanks(turnKeys)));
}

/** Lists the features of the table last surveyed that no one column shows. */
export function describeTable(node: Node, mode: i32, at: usize): usize {
  const all = totals();
  const gaps = <i32>all.gap;
  const dealing = <i32>(mode == TO_DEAL);
  const cards = <i32>all.cards + Game.stock;
  at = note(note(at, F.PHASE + (min(Game.rows, 6) * 3 + mode) * 5 + min(gaps, 4)), F.GAPS + mode * 7 + min(gaps, 6));
  at = note(at, F.CARDS_LEFT + <i32>(Game.rows == 0) * 13 + min(cards / 13, 12));
  at = note(at, F.NEAR_GAPS + (dealing * 6 + min(gaps + all.clean, 5)) * 4 + min(gaps + all.pure, 3));
  if (Game.rows < 2)
    at = note(at, F.JOINS_TO_GO + Game.rows * 40 + min(max(cards - cards / 13 - all.suitJoins, 0) >> 1, 39));
  const sortable = <i32>popcnt((all.looseHeads0 << 1) & all.looseEnds0);
  at = note(at, F.SORTABLE + (dealing ? 3 : min(gaps, 2)) * 8 + min(sortable, 7));
  at = note(at, F.DEEP_SORTABLE + min(<i32>popcnt((all.looseHeads1 << 1) & all.looseEnds1) - sortable, 11));
  at = describeHomes(node, mode, describeSuits(at));
  return describeOpening(node, mode, (<i32>all.endRanks) & 0xffff, gaps > 0, at);
}

/** The value of the table last surveyed. */
export function evaluate(node: Node, mode: i32): f32 {
  Judge.evaluations++;
  const all = totals();
  const handMade = <f32>(2 * (all.suitJoins + 12 * node.sets) + 4 * all.gap + 8 * all.turning + 10 * node.sets) * 0.1;
  if (Judge.network == 0) return handMade;
  let at = ROWS;
  store<usize>(at, COMMON);
  for (let column = 0; column < Game.columns; column++) store<usize>((at += 4), shareOf(pileIn(node, column)));
  return runNetwork(describeTable(node, mode, at + 4), mode) + Judge.handMade * handMade;
}
