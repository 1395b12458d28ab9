// The questions that a review can put about its game.
import type { RealChoice } from '../../../../analysis/real-choices';
import type { Why } from '../../../../analysis/types';
import { sum } from '../../../../base/numbers';
import { type GameNode, isUndo } from '../../../../game/tree';
import type { Sight } from '../../../../method/method';
import { BEST_PLAN } from '../../../../practice/goal';
import type { Question } from '../../../../practice/question';
import { retryOf } from '../../../../practice/retry';
import { endsPlan } from '../../../../rules/play';
import { lossPoints, pointsText } from '../../../../wording/loss-words';
import { moveCaption } from '../notes/captions';
import { faultPlies, mistakePlies } from '../notes/move-marks';
import type { Review } from '../review';

export interface ReviewQuestion extends Question {
  /** The moves of the game that it is about, and the win chance that they gave up. */
  readonly nodes: readonly GameNode[];
  readonly loss: number;
  /** For a mark: its reason. */
  readonly why?: Why;
}

export const GUIDED_MOMENTS = 4;

function retryTask(node: GameNode, loss: number): string {
  const played = node.action?.kind === 'deal' ? 'Dealing' : moveCaption(node);
  const cost = `${played} gave up ${pointsText(lossPoints(loss))} at move ${node.ply}.`;
  return `${cost} Find a better line, up to the next new card or set.`;
}

function retriesAt(review: Review, plies: readonly number[]): ReviewQuestion[] {
  return plies.flatMap((ply) => {
    const node = review.line[ply];
    const { why, avoidable: loss = 0 } = review.judged(node) ?? {};
    if (!why) return [];
    const task = retryTask(node, loss);
    return {
      ...retryOf(review.line[why.from], why),
      id: `${ply}`,
      task,
      tellsProgress: true,
      nodes: [node],
      loss,
      why,
    };
  });
}

export const everyMistake = (review: Review): ReviewQuestion[] => retriesAt(review, mistakePlies(review.analysis));

/** The costliest marks, in the order of the game. */
export function decidingMoments(review: Review): ReviewQuestion[] {
  const costliest = retriesAt(review, faultPlies(review.analysis)).sort((a, b) => b.loss - a.loss);
  return costliest.slice(0, GUIDED_MOMENTS).sort((a, b) => a.from.ply - b.from.ply);
}

/** A guess gets no word on the way, which would give the answer away. */
export function decisionsAt(review: Review, choices: readonly RealChoice[], sight: Sight): ReviewQuestion[] {
  return choices.map(({ ply, solution }) => {
    const from = review.line[ply];
    const nodes: GameNode[] = [];
    for (const node of review.line.slice(ply + 1)) {
      if (isUndo(node)) break;
      nodes.push(node);
      if (endsPlan(node)) break;
    }
    const judged = nodes.flatMap((node) => review.judged(node) ?? []);
    return {
      id: `${ply}`,
      from,
      task: `It is move ${ply + 1}. Play the line that you would choose, up to the next new card or set.`,
      goal: BEST_PLAN,
      sight,
      solution,
      nodes,
      loss: sum(judged.map(({ avoidable }) => avoidable)),
    };
  });
}
