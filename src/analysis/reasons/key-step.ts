// Finds what a player could have seen at the table: the early step with a gap that the rest of the better line grows from.
import { makesJoin } from '../../rules/effect';
import { type Line, stepsIn } from '../../rules/line';
import type { Join } from '../../rules/run';
import { parksInGap, type PlayedRunMove, transfersIn } from '../../rules/run-moves';
import { gapsWon } from '../../rules/steps/gain';
import type { AimedMoves } from '../../rules/steps/step';

/** An early step of the better line, at its place there, which wins a gap or makes a join with one. */
export type KeyStep = { readonly step: AimedMoves; readonly at: number } & (
  { readonly kind: 'empties' } | { readonly kind: 'sorts'; readonly join: Join }
);

/** The key step of a line lies within so many steps. */
export const OPENING_STEPS = 3;

const empties = ({ aim }: AimedMoves): boolean => aim.kind === 'empty';
const usesGap = (runMove: PlayedRunMove): boolean => runMove.transfers.some(({ onto }) => !onto) || parksInGap(runMove);

export const emptiesColumn = (line: Line): boolean => stepsIn(line).some(empties);

function joinMissed({ aim, runMoves }: AimedMoves, played: Line): Join | undefined {
  if (aim.kind !== 'join') return undefined;
  const isGapInUse = (at: number): boolean => at > 0 && gapsWon(runMoves.slice(0, at)) < 0;
  const owingToGap = runMoves.filter((runMove, at) => usesGap(runMove) || isGapInUse(at));
  const moved = transfersIn(owingToGap).map(({ cards }) => cards[0].id);
  return aim.joins.find((join) => moved.includes(join.child.id) && !makesJoin(played, join));
}

/** `steps` are those of the better line. */
export function keyStepOf(played: Line, steps: readonly AimedMoves[]): KeyStep | undefined {
  const hadGap = played.gapsBefore.length > 0 || emptiesColumn(played);
  for (const [at, step] of steps.slice(0, -1).slice(0, OPENING_STEPS).entries()) {
    const join = hadGap ? joinMissed(step, played) : undefined;
    if (join) return { kind: 'sorts', step, at, join };
    const isPutToUse = steps.slice(at + 1).some(({ runMoves }) => runMoves.some(usesGap));
    if (!hadGap && empties(step) && isPutToUse) return { kind: 'empties', step, at };
  }
  return undefined;
}
