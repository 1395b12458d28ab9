import { legalMoves, legalShifts, refusalOf } from '../../rules/legal';
import { isPlayable, type Line, quickTurns } from '../../rules/line';
import { DEAL, type Move } from '../../rules/move';
import { play, previewAll } from '../../rules/play';
import type { Position } from '../../rules/position';
import type { RecordedStretch } from './decisions.job';
import { describedLine, type DescribedLine } from './described-line';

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

/** The plan with another last move, or with another way to fill the last gap before its deal. */
function otherEndings({ start, moves, deals }: Line): Move[][] {
  const kept = moves.slice(0, deals > 0 ? -2 : -1);
  const table = previewAll(start, kept).position;
  if (deals === 0) return quickTurns(table).map((move) => [...kept, move]);
  const fillings = refusalOf(table, DEAL) ? legalShifts(table).map((move) => [...kept, move, DEAL]) : [];
  return fillings.filter((line) => isPlayable({ start, moves: line }));
}

/** What a player might do in place of the plan, the most obvious first. */
export function temptations({ position, stretches: [{ others }] }: Decision, plan: DescribedLine): DescribedLine[] {
  const atOnce = legalMoves(position).map((move) => [move]);
  return [...atOnce, ...otherEndings(plan), ...others].map((moves) => describedLine(position, moves));
}
