// The questions that a review can put about its game.
import type { RealChoice } from '../../../../analysis/real-choices';
import type { Why } from '../../../../analysis/types';
import { type GameNode, isUndo } from '../../../../game/tree';
import type { Sight } from '../../../../method/method';
import { BEST_PLAN } from '../../../../practice/goal';
import type { Question } from '../../../../practice/question';
import { retryOf } from '../../../../practice/retry';
import { endsPlan } from '../../../../rules/play';
import { lossPoints, pointsText } from '../../../../wording/loss-words';
import { markedMoveCaption } from '../notes/captions';
import type { Review } from '../review';

export interface ReviewQuestion extends Question {
  /** The moves of the game that it is about, and whether one of them is marked. */
  readonly nodes: readonly GameNode[];
  readonly isMarked: boolean;
  /** For a second try at a mark: its reason. */
  readonly why?: Why;
}

export const retryId = (ply: number): string => `mark ${ply}`;

/** A second try at each of these moves that is marked. */
export function retriesAt(review: Review, nodes: readonly GameNode[]): ReviewQuestion[] {
  return nodes.flatMap((node) => {
    const { why, avoidable = 0 } = review.judged(node) ?? {};
    if (!why) return [];
    const from = review.line[why.from];
    const played = node.action?.kind === 'deal' ? 'Dealing' : markedMoveCaption(from.position, why);
    const cost = `${played} gave up ${pointsText(lossPoints(avoidable))} of win chance.`;
    const task = `${cost} Find a better line, up to the next new card.`;
    return {
      ...retryOf(from, why),
      id: retryId(node.ply),
      task,
      tellsProgress: true,
      nodes: [node],
      isMarked: true,
      why,
    };
  });
}

/** A guess gets no word on the way, which would give the answer away. */
export function guessesAt(review: Review, choices: readonly RealChoice[], sight: Sight): ReviewQuestion[] {
  return choices.map(({ ply, solution }) => {
    const nodes: GameNode[] = [];
    for (const node of review.line.slice(ply + 1)) {
      if (isUndo(node)) break;
      nodes.push(node);
      if (endsPlan(node)) break;
    }
    return {
      id: `guess ${ply}`,
      from: review.line[ply],
      task: 'Play the line that you would choose, up to the next new card.',
      goal: BEST_PLAN,
      sight,
      solution,
      nodes,
      isMarked: nodes.some((node) => review.judged(node)?.why),
    };
  });
}
