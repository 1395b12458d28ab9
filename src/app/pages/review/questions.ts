// The tables that practice puts to the reader.
import type { Why } from '../../../analysis/types';
import { sum } from '../../../base/numbers';
import { type GameNode, isUndo } from '../../../game/tree';
import { moveText } from '../../../rules/move';
import { endsPlan } from '../../../rules/play';
import { faultPlies, mistakePlies } from './move-marks';
import type { Review } from './review';

export interface Question {
  /** The table to play from. */
  readonly from: GameNode;
  /** The line that was played there in the game, and the win chance that it gave up. */
  readonly played: readonly string[];
  readonly loss: number;
  /** The engine's plan there. */
  readonly best: readonly string[];
  /** For a mark: the move, and its reason. */
  readonly marked?: { readonly node: GameNode; readonly why: Why };
  /** What the game's comments say of the line that was played. */
  readonly commentary: readonly string[];
}

const GUIDED_MOMENTS = 4;

function questionsOnMarks(review: Review, plies: readonly number[]): Question[] {
  return plies.flatMap((ply) => {
    const node = review.line[ply];
    const move = review.judged(node);
    if (!move?.why) return [];
    const { why, loss, best } = move;
    return { from: review.line[why.from], played: why.played, loss, best, marked: { node, why }, commentary: [] };
  });
}

export const everyMistake = (review: Review): Question[] => questionsOnMarks(review, mistakePlies(review.analysis));

/** The costliest marks, in the order of the game. */
export function decidingMoments(review: Review): Question[] {
  const costliest = questionsOnMarks(review, faultPlies(review.analysis)).sort((a, b) => b.loss - a.loss);
  return costliest.slice(0, GUIDED_MOMENTS).sort((a, b) => a.from.ply - b.from.ply);
}

/** `plies` count the moves before each decision. */
export function decisionsAt(review: Review, plies: readonly number[]): Question[] {
  return plies.map((ply) => {
    const nodes: GameNode[] = [];
    for (const node of review.line.slice(ply + 1)) {
      if (isUndo(node)) break;
      nodes.push(node);
      if (endsPlan(node)) break;
    }
    const judged = nodes.flatMap((node) => review.judged(node) ?? []);
    return {
      from: review.line[ply],
      played: nodes.flatMap(({ action }) => (action ? moveText(action) : [])),
      loss: sum(judged.map(({ loss }) => loss)),
      best: judged.at(0)?.best ?? [],
      commentary: nodes.flatMap(({ comments }) => comments),
    };
  });
}
