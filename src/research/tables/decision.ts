import { legalMoves, legalShifts, refusalOf } from '../../rules/legal';
import { DEAL, type Move } from '../../rules/move';
import { play, preview, previewAll } from '../../rules/play';
import type { Position } from '../../rules/position';
import type { RecordedStretch } from './decisions.job';
import { type ReadLine, readLine } from './told-line';

/** A moment of a real game at which a new card has just shown. */
export interface Decision {
  readonly deal: number;
  /** How many moves of the game came before. */
  readonly ply: number;
  /** With every card known, so that a lesson's board turns the real ones. */
  readonly position: Position;
  /** This stretch of the game, and all that followed. */
  readonly stretches: readonly RecordedStretch[];
}

export function decisionsOf(deal: number, start: Position, game: readonly RecordedStretch[]): Decision[] {
  let [position, ply] = [start, 0];
  return game.map(({ moves }, index) => {
    const decision = { deal, ply, position, stretches: game.slice(index) };
    for (const move of moves) position = play(position, move).position;
    ply += moves.length;
    return decision;
  });
}

/** The single moves that turn a card at once. */
export const quickTurns = (position: Position): Move[] =>
  legalShifts(position).filter((move) => preview(position, move).fresh);

/** The plan with another last move, or with another way to fill the last gap before its deal. */
function otherEndings(position: Position, plan: ReadLine): Move[][] {
  const ending = plan.deals > 0 ? 2 : 1;
  const kept = plan.moves.slice(0, -ending);
  const table = previewAll(position, kept).position;
  if (plan.deals === 0) return quickTurns(table).map((move) => [...kept, move]);
  const letsDeal = (move: Move): boolean => {
    const step = preview(table, move);
    return !step.fresh && !refusalOf(step.position, DEAL);
  };
  return refusalOf(table, DEAL)
    ? legalShifts(table)
        .filter(letsDeal)
        .map((move) => [...kept, move, DEAL])
    : [];
}

/** What a player might do in place of the plan, the most obvious first. */
export function temptations({ position, stretches: [{ others }] }: Decision, plan: ReadLine): ReadLine[] {
  const atOnce = legalMoves(position).map((move) => [move]);
  return [...atOnce, ...otherEndings(position, plan), ...others].map((moves) => readLine(position, moves));
}
