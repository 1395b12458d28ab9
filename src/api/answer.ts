// The judge's view of a short line, such as a try at a question. It is the review's own, less what only a review needs.
import { decisionsIn, type PlayedDecision, scoreOf } from '../analysis/decision';
import { markIn } from '../analysis/mark';
import { MoveHistory } from '../analysis/move-history';
import { reasonFor } from '../analysis/reason';
import { trapsIn } from '../analysis/traps';
import type { Why } from '../analysis/types';
import { adviserFor } from '../engine/adviser';
import { type GameNode, lineTo } from '../game/tree';
import { DEFAULT_SIGHT, type Sight } from '../method/method';
import { type Move } from '../rules/move';
import { idsOf } from '../rules/position';
import { joinLabel } from '../wording/speech';
import { nudgeText, whyOf } from '../wording/why';

/** It does not depend on the card that the line shows. */
export interface Answer {
  /** It earns no mark. */
  sound: boolean;
  /** What it gives up beside the engine's plan, and the part of that which its mark's line wins back. */
  loss: number;
  avoidable: number;
  /** The win chance that it leaves, before any new card shows. */
  forecast: number | null;
  /** The reason for its mark, and the same in words that name no better move. */
  why?: Why;
  nudge?: string;
  /** Its mixed-run traps, each with the number of its move and its cost in win chance. */
  traps: { move: number; join: string; cards: number[]; cost: number }[];
}

export interface Asked {
  readonly sight?: Sight;
  /** A line from the question's table that the try is held against, whatever sight it needs. */
  readonly solution?: readonly Move[];
}

/** The decision that a node's move belongs to, as a review of the game so far would cut it. */
export function decisionTo(end: GameNode): PlayedDecision {
  const nodes = lineTo(end);
  const stretch = new MoveHistory(nodes[0]?.parent ?? end, nodes).stretches().at(-1) ?? { start: end, nodes: [] };
  const decisions = decisionsIn(adviserFor('quick'), stretch);
  return decisions.findLast(({ moves }) => moves.length > 0) ?? decisions[0];
}

/** Judges the moves that lead to `end`, from the one after `fromPly`. They hold no undo, and no new card but the last. */
export const judgeAnswer = (end: GameNode, fromPly: number, asked?: Asked): Answer =>
  answerIn(decisionTo(end), end, fromPly, asked);

/** The same, for a caller that has `decisionTo(end)` already, with the lines that it has valued. */
export function answerIn(
  played: PlayedDecision,
  end: GameNode,
  fromPly: number,
  { sight = DEFAULT_SIGHT, solution }: Asked = {},
): Answer {
  const { decision, moves } = played;
  const plyAt = (index: number): number => end.ply - moves.length + index;
  const from = fromPly - plyAt(0);
  // After a set, the solution's table is gone.
  const standard = from < 0 ? { sight } : { sight, from, solution };
  const mark = markIn(decision, moves, played.end, standard);
  const traps = trapsIn(decision, moves, Math.max(0, from));
  const reason = mark && reasonFor(played, mark, traps);
  return {
    sound: !mark,
    loss: played.end.chance === null ? 0 : scoreOf(decision.opening) - scoreOf(played.end),
    avoidable: mark && played.end.chance !== null ? mark.gain : 0,
    forecast: played.end.chance,
    ...(reason && { why: whyOf({ facts: reason, from: plyAt(mark.index) }), nudge: nudgeText(reason) }),
    traps: traps.map(({ index, join, run, cost }) => ({
      move: plyAt(index) + 1,
      join: joinLabel(join),
      cards: idsOf(run),
      cost,
    })),
  };
}
