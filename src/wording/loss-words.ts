// Win chance in points. Every loss that a player reads comes through here, so that it agrees with its verdict.
import type { Note } from '../analysis/types';
import { capitalised, counted } from '../base/english';
import { type Verdict, VERDICT_BANDS, verdictFor } from '../analysis/verdict';

/** A loss in whole points, rounded so that it stays within its verdict's band: 4.8 is an inaccuracy, and reads as 4. */
export function lossPoints(loss: number): number {
  const next = VERDICT_BANDS.findLast(({ least }) => least > loss);
  const rounded = Math.round(loss * 100);
  if (!next || verdictFor(loss) === 'best') return rounded;
  return Math.min(rounded, Math.ceil(next.least * 100 - 1e-9) - 1);
}

export const pointsText = (points: number): string => counted(Math.abs(points), 'point');

/** `Mistake: gives up 6 points of win chance.` Undefined for a move that is not marked. */
export function verdictText({ verdict, avoidable }: { verdict: Verdict; avoidable: number }): string | undefined {
  if (verdict === 'best' || verdict === 'good') return undefined;
  return `${capitalised(verdict)}: gives up ${pointsText(lossPoints(avoidable))} of win chance.`;
}

/** A note that finds fault, and has a line to show for it. */
export const offersBetterLine = ({ kind, line }: Note): boolean => kind !== 'beyond-sight' && line.length > 0;
