// Finds what a player could have seen at the table: the early step with a gap that the rest of the better line grows from.
import type { Position } from '../../rules/position';
import type { Join } from '../../rules/run';
import type { PlayedRunMove } from '../../rules/run-moves';
import { cutIntoSteps } from '../../rules/steps/cut';
import { gapsWon } from '../../rules/steps/gain';
import type { AimedMoves } from '../../rules/steps/step';
import { makesJoin } from './line-to-learn';
import type { LineFacts, WayIn } from './reason';

/** The way into a line lies within so many steps. */
export const OPENING_STEPS = 3;

const empties = ({ aim }: AimedMoves): boolean => aim.kind === 'empty';
const usesGap = ({ transfers, parkings }: PlayedRunMove): boolean =>
  transfers.some(({ onto }) => !onto) || parkings.some(({ on }) => !on);

export const emptiesColumn = (start: Position, { moves }: LineFacts): boolean =>
  cutIntoSteps(start, moves).some(empties);

function joinMissed({ aim, runMoves }: AimedMoves, played: LineFacts): Join | undefined {
  if (aim.kind !== 'join') return undefined;
  const isGapInUse = (at: number): boolean => at > 0 && gapsWon(runMoves.slice(0, at)) < 0;
  const owingToGap = runMoves.filter((runMove, at) => usesGap(runMove) || isGapInUse(at));
  const moved = owingToGap.flatMap(({ transfers }) => transfers.map(({ cards }) => cards[0].id));
  return aim.joins.find((join) => moved.includes(join.child.id) && !makesJoin(played, join));
}

/** `steps` are those of the better line. */
export function wayInOf(start: Position, played: LineFacts, steps: readonly AimedMoves[]): WayIn | undefined {
  const hadGap = played.gapsBefore.length > 0 || emptiesColumn(start, played);
  for (const [at, step] of steps.slice(0, -1).slice(0, OPENING_STEPS).entries()) {
    const join = hadGap ? joinMissed(step, played) : undefined;
    if (join) return { kind: 'sorts', step, at, join };
    const isPutToUse = steps.slice(at + 1).some(({ runMoves }) => runMoves.some(usesGap));
    if (!hadGap && empties(step) && isPutToUse) return { kind: 'empties', step, at };
  }
  return undefined;
}
