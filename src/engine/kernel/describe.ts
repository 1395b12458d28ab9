import * as F from './features';
import { anyDepth, childRanks, Game, liftTogether, parentRank, rank, sameSuit } from './game';
import { note } from './network';
import { cardAt, Pile, topCard } from './pile';
import { endSupply, headSupply, showing } from './unseen';

function noteRanked(at: usize, feature: i32): usize {
  return Game.wraps ? at : note(at, feature);
}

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
  if (fall == 0) return 0;
  if (Game.wraps || fall < 0) return 1;
  return fall == 2 ? 2 : 3;
}

/** One of six classes: the copies showing of a card that this one would join, and whether this one has a rival. */
function partners(card: i32, partner: i32): i32 {
  return min(showing(partner), 2) * 2 + i32(showing(card) > 1);
}

/** Fills in a pile's masks and counts from its cards, and lists its features from `at`. */
export function describe(pile: Pile, at: usize): usize {
  const hidden = min(pile.hidden, 7);
  const covers = <i32>(hidden > 0);
  pile.cards = <u8>(pile.size + pile.hidden);
  if (pile.size == 0) {
    pile.turning = <u8>covers;
    pile.gap = <u8>(1 - covers);
    if (pile.lastRow) at = note(at, F.LAST_ROW + covers * 6);
    return note(at, covers ? F.TURNING + hidden : F.EMPTY);
  }

  let depth = 0,
    blocks = 1,
    run = 0,
    suitRun = 0,
    suitJoins = 0;
  for (let index = pile.size - 1; index >= 0; index--) {
    const card = cardAt(pile, index);
    const under = index > 0 ? cardAt(pile, index - 1) : 15;
    const joined = rank(under) == parentRank(card);
    const suited = joined && sameSuit(under, card);
    const near = min(depth, 2);
    markCard(pile, card, depth, suited, suitRun > 0);
    if (run == 0 && depth < 4) pile.endRanks |= (<u64>1) << (depth * 16 + rank(card));
    if (run == 0 && depth < 2 && rank(card) > 0) {
      at = noteRanked(at, F.END_SUPPLY + depth * 16 + endSupply(rank(card)));
      if (depth == 0) at = noteRanked(at, F.OWN_CHILDREN + partners(card, card - 1));
    }
    run++;
    suitRun++;
    if (suited) {
      suitJoins++;
      at = note(at, F.SUIT_JOIN + min(depth, 3));
      continue;
    }

    if (suitRun >= 13 && index + suitRun == pile.size) pile.endsInSet = true;
    if (suitRun > 1) {
      const length = min(suitRun, 13) - 1;
      if (suitRun > 2) at = note(at, F.SUIT_RUN + near * 13 + length);
      if (rank(card) == 12) at = noteRanked(at, F.KING_RUN + length);
      if (rank(card) == length) at = noteRanked(at, F.ACE_RUN + length);
    }
    suitRun = 0;
    const needsHome = depth < 2 && rank(card) < 12;
    if (needsHome) at = noteRanked(at, F.OWN_PARENTS + (depth * 2 + i32(joined)) * 6 + partners(card, card + 1));
    const lifts = i32(joined && liftTogether(under, card));
    if (!lifts && depth < 4) pile.blockRanks |= (<u64>1) << (depth * 16 + rank(card));
    if (joined) {
      blocks += 1 - lifts;
      at = note(note(at, F.ANY_OFF_JOIN + lifts), F.OFF_JOIN + lifts * 4 + min(depth, 3));
      at = noteRanked(at, F.OFF_JOIN_RANK + lifts * 13 + rank(card));
      continue;
    }

    if (depth == 0) {
      pile.topRun = run;
      pile.topBlocks = blocks;
      pile.topHead = 1 << rank(card);
    }
    pile.needs |= 1 << rank(card);
    if (depth < 4) pile.headRanks |= (<u64>1) << (depth * 16 + rank(card));
    if (needsHome)
      at = noteRanked(at, F.HEAD_SUPPLY + ((index > 0 ? 2 : covers) * 2 + depth) * 16 + headSupply(rank(card)));
    if (run > 1) at = note(at, F.RUN + near * 13 + min(run, 13) - 1);
    if (rank(card) == 12) at = noteRanked(at, F.KING + (index > 0 ? 2 : 0) + covers);
    run = 0;
    if (index == 0) {
      at = noteRanked(at, F.BASE_RANK + (covers * 3 + near) * 13 + rank(card));
    } else {
      at = note(note(at, F.ANY_BREAK + covers), F.BREAK + min(depth, 3) * 4 + breakKind(under, card));
      at = noteRanked(noteRanked(at, F.HEAD_RANK + near * 13 + rank(card)), F.UNDER_RANK + near * 13 + rank(under));
      depth++;
      blocks++;
    }
  }

  const clean = !covers && depth == 0;
  pile.breaks = depth;
  pile.suitJoins = <u8>suitJoins;
  pile.clean = <u8>clean;
  pile.pure = <u8>(clean && blocks == 1 && parentRank(cardAt(pile, 0)) < 13);
  if (pile.lastRow) at = note(at, F.LAST_ROW + covers * 6 + min(blocks, 5));
  at = noteRanked(at, F.TOP_RANK + rank(topCard(pile)));
  at = note(note(at, F.BURIED + hidden), F.BURIED_BY_BREAKS + hidden * 6 + min(depth, 5));
  at = note(at, F.BURIED_BY_BLOCKS + min(hidden, 5) * 8 + min(blocks, 8) - 1);
  const selfHomes = popcnt(anyDepth(pile.headRanks) & childRanks(anyDepth(pile.endRanks)));
  if (depth > 0) at = note(at, F.SELF_HOMES + (covers * 3 + min(depth, 3) - 1) * 3 + min(selfHomes, 2));
  at = note(at, F.BLOCKS + covers * 13 + min(blocks, 12));
  return note(at, F.TOP_BLOCKS + (covers * 2 + <i32>(depth == 0)) * 7 + min(pile.topBlocks, 6));
}
