// The value of a table, in log-odds: the network's, a plain score, or a mix of the two.
import { SET_JOINS, Setting } from './cards';
import { listRow, startList } from './feature-list';
import { runNetwork } from './layers';
import { ROW_BYTES } from './memory';
import { Node, pileIn } from './node';
import { shareOf } from './pile';
import { totals } from './survey';
import { describeTable } from './table-features';

/** The sum of the rows that every table of this search shares. */
export const COMMON_SHARE = memory.data(ROW_BYTES, 64);

// The plain score, in points.
const PER_SUIT_JOIN = 2;
const PER_GAP = 4;
const PER_TURN = 8;
const PER_SET = 10;
const LOG_ODDS_PER_POINT: f32 = 0.1;

export class Evaluator {
  /** Evaluations in this search. */
  static count: i32 = 0;
  static usesNetwork: bool = true;
  /** How much of the plain score is added to the network's value. */
  static plainShare: f32 = 0;
}

/** The suit joins of the table last surveyed, with those of the sets that have left on the way to it. */
export function suitJoinsOf(node: Node): i32 {
  return totals().suitJoins + SET_JOINS * node.sets;
}

/** It serves small boards, which the network has never seen, and the start of training. */
function plainScore(node: Node): f32 {
  const all = totals();
  const points = PER_SUIT_JOIN * suitJoinsOf(node) + PER_GAP * all.gaps + PER_TURN * all.turning + PER_SET * node.sets;
  return <f32>points * LOG_ODDS_PER_POINT;
}

/** The node must be the one last surveyed. */
export function evaluate(node: Node, mode: i32): f32 {
  Evaluator.count++;
  if (!Evaluator.usesNetwork) return plainScore(node);
  startList();
  listRow(COMMON_SHARE);
  for (let column = 0; column < Setting.columns; column++) listRow(shareOf(pileIn(node, column)));
  describeTable(node, mode);
  return runNetwork(mode) + Evaluator.plainShare * plainScore(node);
}
