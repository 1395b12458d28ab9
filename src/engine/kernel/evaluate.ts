// The value of a table, in log-odds: the network's, a plain score, or a mix of the two.
import { LIST } from './feature-list';
import { firstLayerOf } from './first-layer';
import { runUpperLayers } from './layers';
import { Node } from './node';
import { describeTable } from './table-features';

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

/** It serves small boards, which the network has never seen, and the start of training. */
function plainScore(node: Node): f32 {
  const points =
    PER_SUIT_JOIN * <i32>node.suitJoins +
    PER_GAP * <i32>node.gaps +
    PER_TURN * <i32>node.turning +
    PER_SET * <i32>node.sets;
  return <f32>points * LOG_ODDS_PER_POINT;
}

export function evaluate(node: Node, mode: i32): f32 {
  Evaluator.count++;
  if (!Evaluator.usesNetwork) return plainScore(node);
  const firstLayer = firstLayerOf(node, mode, describeTable(LIST, node, mode));
  return runUpperLayers(firstLayer, mode) + Evaluator.plainShare * plainScore(node);
}
