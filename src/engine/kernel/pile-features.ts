// Describes one column. It walks from the exposed card down, and notes each join, run and break as it passes it.
import * as F from '../network/features';
import {
  ACE,
  childRanks,
  KING,
  liftTogether,
  NO_CARD,
  parentRank,
  rank,
  rankAtDepth,
  ranksAtAnyDepth,
  sameSuit,
  SET_SIZE,
  Setting,
} from './cards';
import { WINS_GAP, WINS_TURN } from './chain-features';
import { capped, cell, note, noteRanked } from './feature-list';
import { setNeeds } from './home-features';
import { cardAt, hides, Pile } from './pile';
import { copiesShowing, endSupply, headSupply } from './unseen';

const ON_SAME_RANK = 0;
const ON_LOWER_RANK = 1;
const ON_TWO_HIGHER = 2;
const ON_FAR_HIGHER = 3;

const FLOOR_FACE_UP = 2;

function markCard(pile: Pile, card: i32, depth: i32, onOwnSuit: bool, carriesOwnSuit: bool): void {
  const bit = (<u64>1) << card;
  pile.reachAll |= bit;
  if (onOwnSuit) pile.joinedAll |= bit;
  if (depth > 2) return;
  pile.reach2 |= bit;
  if (depth > 1) return;
  pile.reach1 |= bit;
  if (onOwnSuit) pile.joinedNear |= bit;
  else pile.looseHeads1 |= bit;
  if (!carriesOwnSuit) pile.looseEnds1 |= bit;
  if (depth > 0) return;
  pile.reach0 |= bit;
  if (!onOwnSuit) pile.looseHeads0 |= bit;
  if (!carriesOwnSuit) pile.looseEnds0 |= bit;
}

function breakKind(under: i32, head: i32): i32 {
  const fall = rank(under) - rank(head);
  if (fall == 0) return ON_SAME_RANK;
  if (Setting.wraps || fall < 0) return ON_LOWER_RANK;
  return fall == 2 ? ON_TWO_HIGHER : ON_FAR_HIGHER;
}

/** The copies showing of a card that this one would join, and whether a copy of this one competes for them. */
function partnerClass(card: i32, partner: i32): i32 {
  return cell(capped(copiesShowing(partner), F.UP_TO_2), i32(copiesShowing(card) > 1), F.YES_NO);
}

function wantsParent(card: i32, depth: i32): bool {
  return depth < F.TOP_DEPTHS && rank(card) < KING;
}

function describeRunEnd(pile: Pile, card: i32, depth: i32): void {
  if (depth < F.DEPTHS) pile.endRanks |= rankAtDepth(card, depth);
  if (depth >= F.TOP_DEPTHS || rank(card) == ACE) return;
  noteRanked(F.END_SUPPLY + cell(depth, endSupply(rank(card)), F.SUPPLY_CLASSES));
  if (depth == 0) noteRanked(F.OWN_CHILDREN + partnerClass(card, card - 1));
}

function describeSuitRun(head: i32, length: i32, depth: i32): void {
  const joins = capped(length - 1, F.RUN_LENGTHS);
  if (length > 2) note(F.SUIT_RUN + cell(capped(depth, F.NEAR_DEPTHS), joins, F.RUN_LENGTHS));
  if (rank(head) == KING) noteRanked(F.KING_RUN + joins);
  if (rank(head) - joins == ACE) noteRanked(F.ACE_RUN + joins);
}

function describeOffSuitJoin(card: i32, depth: i32, lifts: i32): void {
  note(F.ANY_OFF_JOIN + lifts);
  note(F.OFF_JOIN + cell(lifts, depth, F.DEPTHS));
  noteRanked(F.OFF_JOIN_RANK + cell(lifts, rank(card), F.RANKS));
}

function describeRunHead(pile: Pile, head: i32, length: i32, depth: i32, onFaceUp: bool): void {
  if (depth < F.DEPTHS) pile.headRanks |= rankAtDepth(head, depth);
  if (wantsParent(head, depth)) {
    const floor = onFaceUp ? FLOOR_FACE_UP : hides(pile);
    noteRanked(F.HEAD_SUPPLY + cell(cell(floor, depth, F.TOP_DEPTHS), headSupply(rank(head)), F.SUPPLY_CLASSES));
  }
  if (length > 1) note(F.RUN + cell(capped(depth, F.NEAR_DEPTHS), length - 1, F.RUN_LENGTHS));
  if (rank(head) == KING) noteRanked(F.KING + cell(i32(onFaceUp), hides(pile), F.YES_NO));
}

function describeBreak(pile: Pile, under: i32, head: i32, depth: i32): void {
  const nearDepth = capped(depth, F.NEAR_DEPTHS);
  if (depth < F.DEPTHS) pile.breakDepths |= rankAtDepth(ACE, depth);
  note(F.ANY_BREAK + hides(pile));
  note(F.BREAK + cell(capped(depth, F.DEPTHS), breakKind(under, head), F.BREAK_KINDS));
  noteRanked(F.HEAD_RANK + cell(nearDepth, rank(head), F.RANKS));
  noteRanked(F.UNDER_RANK + cell(nearDepth, rank(under), F.RANKS));
}

function describeBare(pile: Pile): void {
  pile.turning = <u8>hides(pile);
  pile.gaps = <u8>(1 - hides(pile));
  if (pile.lastRow) note(F.LAST_ROW + cell(hides(pile), 0, F.UP_TO_5));
  note(hides(pile) ? F.TURNING + capped(pile.hidden, F.HIDDEN_COUNTS) : F.EMPTY);
}

function describeWhole(pile: Pile, blocks: i32): void {
  const base = cardAt(pile, 0);
  const breaks = <i32>pile.breaks;
  const hidden = capped(pile.hidden, F.HIDDEN_COUNTS);
  const clean = hidden == 0 && breaks == 0;
  if (breaks < F.DEPTHS) pile.clearingWins = hides(pile) ? WINS_TURN : WINS_GAP;
  pile.clean = <u8>clean;
  pile.pure = <u8>(clean && blocks == 1 && parentRank(base) < F.RANKS);
  if (pile.lastRow) note(F.LAST_ROW + cell(hides(pile), blocks, F.UP_TO_5));
  noteRanked(F.BASE_RANK + cell(cell(hides(pile), breaks, F.NEAR_DEPTHS), rank(base), F.RANKS));
  noteRanked(F.TOP_RANK + rank(pile.topCard));
  note(F.BURIED + hidden);
  note(F.BURIED_BY_BREAKS + cell(hidden, breaks, F.UP_TO_5));
  note(F.BURIED_BY_BLOCKS + cell(capped(hidden, F.UP_TO_5), blocks - 1, F.UP_TO_7));
  if (breaks > 0) {
    const selfHomes = popcnt(ranksAtAnyDepth(pile.headRanks) & childRanks(ranksAtAnyDepth(pile.endRanks)));
    note(F.SELF_HOMES + cell(cell(hides(pile), breaks - 1, F.UP_TO_2), selfHomes, F.UP_TO_2));
  }
  note(F.BLOCKS + cell(hides(pile), blocks, F.UP_TO_12));
  note(F.TOP_BLOCKS + cell(cell(hides(pile), i32(breaks == 0), F.YES_NO), pile.topBlocks, F.UP_TO_6));
}

/** Fills in a pile's masks and counts from its cards, and lists its features. */
export function describePile(pile: Pile): void {
  pile.cards = <u8>pile.size + pile.hidden;
  if (pile.size == 0) return describeBare(pile);

  let depth = 0;
  let blocks = 1;
  let runLength = 0;
  let suitRunLength = 0;
  let suitJoins = 0;
  let heads = 0;
  for (let index = pile.size - 1; index >= 0; index--) {
    const card = cardAt(pile, index);
    const under = index > 0 ? cardAt(pile, index - 1) : NO_CARD;
    const joined = rank(under) == parentRank(card);
    const suited = joined && sameSuit(under, card);
    markCard(pile, card, depth, suited, suitRunLength > 0);
    if (runLength == 0) describeRunEnd(pile, card, depth);
    runLength++;
    suitRunLength++;
    if (suited) {
      suitJoins++;
      note(F.SUIT_JOIN + capped(depth, F.DEPTHS));
      continue;
    }

    // The card heads a run in one suit.
    if (suitRunLength >= SET_SIZE && index + suitRunLength == pile.size) pile.endsInSet = true;
    if (suitRunLength > 1) describeSuitRun(card, suitRunLength, depth);
    pile.suitPairs += <u16>((suitRunLength * (suitRunLength - 1)) >> 1);
    suitRunLength = 0;
    if (wantsParent(card, depth)) {
      const place = cell(depth, i32(joined), F.YES_NO);
      noteRanked(F.OWN_PARENTS + cell(place, partnerClass(card, card + 1), F.PARTNER_CLASSES));
    }
    const lifts = i32(joined && liftTogether(under, card));
    if (!lifts && depth < F.DEPTHS) pile.blockRanks |= rankAtDepth(card, depth);
    if (joined) {
      blocks += 1 - lifts;
      describeOffSuitJoin(card, depth, lifts);
      continue;
    }

    // The card heads a whole run.
    if (depth == 0) {
      pile.topRun = <u8>runLength;
      pile.topBlocks = <u8>blocks;
    }
    heads |= 1 << rank(card);
    describeRunHead(pile, card, runLength, depth, index > 0);
    runLength = 0;
    if (index > 0) {
      describeBreak(pile, under, card, depth);
      depth++;
      blocks++;
    }
  }
  pile.breaks = <u8>depth;
  pile.suitJoins = <u8>suitJoins;
  setNeeds(pile, heads);
  describeWhole(pile, blocks);
}
