// Judges a player's second go at a marked move, beside the line that was marked.
import { sum } from '../base/numbers';
import type { Adviser } from '../engine/adviser';
import type { GameNode } from '../game/tree';
import type { Move } from '../rules/move';
import { endsPlan, previewAll } from '../rules/play';
import { isWon, tableKey } from '../rules/position';
import { blind, sightOf } from '../rules/view';
import { Analyser } from './line-analysis';
import type { GameFacts, MoveFacts } from './facts';
import { MoveHistory } from './move-history';
import { forecastOf } from './judge';
import { isMarked } from './verdict';

/**
 * `solved` beats the marked line, and loses too little for a mark.
 * `better` loses enough for one, but less than the marked line did. `same` ends on
 * the marked line's table. `unfinished` has lost nothing yet, and has not reached a new card or a set.
 */
export type RetryOutcome = 'unfinished' | 'solved' | 'better' | 'same' | 'wrong';

export interface RetryFacts {
  readonly outcome: RetryOutcome;
  readonly loss: number;
  readonly reason?: MoveFacts['reason'];
}

/** The reason for the move that lost most. */
export const worstReasonIn = ({ moves }: GameFacts): MoveFacts['reason'] =>
  moves.filter(({ reason }) => reason).sort((a, b) => b.loss - a.loss)[0]?.reason;

/** What the marked line gives up from this table, by the same reckoning as a retry's last move. */
function lossOf(adviser: Adviser, start: GameNode, marked: readonly Move[]): number {
  const last = marked.at(-1);
  if (!last) return 0;
  const before = previewAll(blind(start.position), marked.slice(0, -1)).position;
  const worth = forecastOf(adviser, { before, move: last, plan: adviser.planFrom(sightOf(before)) });
  return Math.max(0, (adviser.planFrom(sightOf(start.position)).chance ?? 0) - (worth.chance ?? 0));
}

function endKey(start: GameNode, moves: readonly Move[]): string {
  return `${tableKey(previewAll(blind(start.position), moves).position)} ${moves.at(-1)?.kind === 'deal'}`;
}

/** `nodes` follow on from `start`, and are judged as far as their first new card or set. `marked` starts there too. */
export function judgeRetry(
  adviser: Adviser,
  start: GameNode,
  nodes: readonly GameNode[],
  marked: readonly Move[],
): RetryFacts {
  const ending = nodes.findIndex((node) => endsPlan(node) || isWon(node.position));
  const line = ending < 0 ? nodes : nodes.slice(0, ending + 1);
  const facts = new Analyser(adviser, start, line).judgeAll().facts();
  const loss = sum(facts.moves.map((move) => move.loss));
  const reason = worstReasonIn(facts);
  if (ending < 0) return { outcome: isMarked(loss) ? 'wrong' : 'unfinished', loss, reason };
  const moves = new MoveHistory(start, line).standing.map(({ action }) => action as Move);
  if (endKey(start, moves) === endKey(start, marked)) return { outcome: 'same', loss, reason };
  if (loss === 0) return { outcome: 'solved', loss };
  // From the middle of a stretch the engine may see less than it did in the game, so the marked line is valued afresh.
  const gain = lossOf(adviser, start, marked) - loss;
  if (!isMarked(loss) && gain > 0) return { outcome: 'solved', loss };
  return { outcome: isMarked(gain) ? 'better' : 'wrong', loss, reason };
}
