// Cuts a very long line short: its first few steps, and then a quick way to a new card.
import type { Adviser } from '../../engine/adviser';
import type { Plan } from '../../engine/plan/plan';
import { shorten } from '../../engine/plan/shorten';
import { type Line, stepsIn } from '../../rules/line';
import type { Move } from '../../rules/move';
import { movesIn, previewAll } from '../../rules/play';
import { knownTableOf } from '../../rules/view';

export type RatedLine = Pick<Plan, 'moves' | 'chance'>;

/** A line is cut within so many single moves. */
const LONGEST_OPENING = 12;
/** Endings that are tried after each cut, the shortest first. */
const ENDINGS = 4;

/** The line up to its first gain, and up to the last gain that is still early. Each cut costs a search, so two must do. */
function openingsOf(line: Line): Move[][] {
  const openings: Move[][] = [];
  const played: Move[] = [];
  for (const { aim, runMoves } of stepsIn(line).slice(0, -1)) {
    played.push(...movesIn(runMoves));
    if (played.length > LONGEST_OPENING) break;
    if (aim.kind === 'join' || aim.kind === 'empty') openings.push([...played]);
  }
  return openings.filter((_, at) => at === 0 || at === openings.length - 1);
}

/** Lines that start as this one does, end sooner, and keep at least this win chance. */
export function partWayLines(adviser: Adviser, line: Line, leastChance: number): RatedLine[] {
  const { start } = line;
  return openingsOf(line).flatMap((opening) => {
    const reached = previewAll(start, opening).position;
    const endings = adviser.shortPlans(knownTableOf(reached), leastChance).slice(0, ENDINGS);
    return endings.map(({ moves, chance }) => {
      const whole = [...opening, ...moves];
      return { moves: shorten(start, { moves: whole, end: previewAll(start, whole) }).moves, chance };
    });
  });
}
