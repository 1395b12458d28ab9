import type { Line } from '../../rules/line';
import { parksInGap } from '../../rules/run-moves';
import { movesIn } from '../../rules/play';
import { gapsWon } from '../../rules/steps/gain';
import type { AimedMoves } from '../../rules/steps/step';

/** What a player must know to see a line of several moves. */
export type Technique = 'chain' | 'swap' | 'carry' | 'spare-card' | 'borrow-a-gap' | 'dig';

/** A line of fewer single moves than this needs no technique. */
const SEVERAL_MOVES = 3;
/** With this many steps, keeping them in order is the hard part. */
const MANY_STEPS = 5;

/** Cards go into a gap, and then it is won back. */
export function borrowsGap(steps: readonly AimedMoves[]): boolean {
  const runMoves = steps.flatMap((step) => step.runMoves);
  if (runMoves.some(parksInGap)) return true;
  const filled = runMoves.findIndex((runMove) => gapsWon([runMove]) < 0);
  return filled >= 0 && runMoves.slice(filled).some((runMove) => gapsWon([runMove]) > 0);
}

/** The hardest technique that a line uses. */
export function techniqueOf(steps: readonly AimedMoves[]): Technique | undefined {
  const runMoves = steps.flatMap((step) => step.runMoves);
  if (movesIn(runMoves).length < SEVERAL_MOVES) return undefined;
  if (steps.length >= MANY_STEPS) return 'chain';
  if (runMoves.some(({ transfers }) => transfers.length === 2)) return 'swap';
  if (runMoves.some(parksInGap)) return 'carry';
  if (runMoves.some(({ parkings }) => parkings.length > 0)) return 'spare-card';
  if (borrowsGap(steps)) return 'borrow-a-gap';
  if (steps.some(({ aim }) => aim.kind === 'uncover')) return 'dig';
  return steps.length > 2 ? 'chain' : undefined;
}

/** A column that a line with no gap to start from empties on its way, and fills again. */
export function columnBorrowed(steps: readonly AimedMoves[], { gapsBefore, gapsAfter }: Line): number | undefined {
  if (gapsBefore.length + gapsAfter.length > 0) return undefined;
  return steps.flatMap(({ aim }) => (aim.kind === 'empty' ? aim.columns : [])).at(0);
}
