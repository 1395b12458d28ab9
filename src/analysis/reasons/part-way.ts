// Cuts a very long line short: its first few steps, and then a quick way to a new card.
import type { Adviser } from '../../engine/adviser';
import { lineOf } from '../../engine/plan/line';
import type { Plan } from '../../engine/plan/plan';
import { shorten } from '../../engine/plan/shorten';
import type { Move } from '../../rules/move';
import { previewAll } from '../../rules/play';
import type { Position } from '../../rules/position';
import { cutIntoSteps } from '../../rules/steps/cut';
import { sightOf } from '../../rules/view';

export type RatedLine = Pick<Plan, 'moves' | 'chance'>;

/** A line is cut within so many single moves. */
const LONGEST_OPENING = 12;
/** Endings that are tried after each cut, the shortest first. */
const ENDINGS = 4;

/** The line up to its first gain, and up to the last gain that is still early. Each cut costs a search, so two must do. */
function openingsOf(start: Position, line: readonly Move[]): Move[][] {
  const openings: Move[][] = [];
  const played: Move[] = [];
  for (const { aim, runMoves } of cutIntoSteps(start, line).slice(0, -1)) {
    played.push(...runMoves.flatMap(({ moves }) => moves));
    if (played.length > LONGEST_OPENING) break;
    if (aim.kind === 'join' || aim.kind === 'empty') openings.push([...played]);
  }
  return openings.filter((_, at) => at === 0 || at === openings.length - 1);
}

/** Lines that start as this one does, end sooner, and keep at least this win chance. */
export function partWayLines(
  adviser: Adviser,
  start: Position,
  line: readonly Move[],
  leastChance: number,
): RatedLine[] {
  return openingsOf(start, line).flatMap((opening) => {
    const reached = previewAll(start, opening).position;
    const endings = adviser.shortPlans(sightOf(reached), leastChance).slice(0, ENDINGS);
    return endings.map(({ moves, chance }) => {
      const whole = lineOf(start, [...opening, ...moves]);
      return { moves: shorten(start, whole).moves, chance };
    });
  });
}
