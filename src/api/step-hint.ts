// The hint that a learner gets: the method's line, unless the engine finds it a mistake.
import { Decision } from '../analysis/decision';
import { markIn } from '../analysis/mark';
import { THRESHOLDS } from '../analysis/verdict';
import { adviserFor } from '../engine/adviser';
import { viewAt } from '../game/stretch';
import type { GameNode } from '../game/tree';
import type { Sight } from '../method/method';
import { methodLineAfter } from '../method/plan';
import { sightLineOf, withinSight } from '../method/steps';
import { movesIn } from '../rules/play';
import { blind, imagine } from '../rules/view';
import { stepOf, written, writtenSteps } from '../wording/steps';
import { hintAt, type PlanReply, planReplyOf } from './replies';

export interface StepHint extends PlanReply {
  /** `better` is a line within sight that mends the method's. The engine's is given where the method has none. */
  source: 'method' | 'better' | 'engine';
}

export function stepHintAt(node: GameNode, sight: Sight): StepHint {
  const view = viewAt(node);
  const position = blind(node.position);
  const decision = new Decision(adviserFor('quick'), imagine(view.start));
  const own = methodLineAfter(decision.start, view.moves, sight);
  if (own.moves.length === 0) return { ...hintAt(node, 'quick'), source: 'engine' };
  const whole = [...view.moves, ...own.moves];
  const worth = decision.worthOf(whole);
  const mark = markIn(decision, whole, worth, { sight, from: view.moves.length });
  if (!mark || mark.gain < THRESHOLDS.mistake) {
    const { steps } = sightLineOf(position, own.steps);
    return { ...planReplyOf(position, own.moves, worth.chance, steps.map(stepOf).map(written)), source: 'method' };
  }
  const moves = [...whole.slice(view.moves.length, mark.index), ...movesIn(mark.steps)];
  const steps = withinSight({ start: position, moves }, sight)?.steps.map(stepOf).map(written);
  return {
    ...planReplyOf(position, moves, mark.worth.chance, steps ?? writtenSteps(position, moves)),
    source: 'better',
  };
}
