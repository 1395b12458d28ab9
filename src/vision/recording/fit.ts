// How badly a column, as a line of moves would have it, agrees with a view of it.
import { sum } from '../../base/numbers';
import type { Column } from '../../rules/position';
import { likeness, type Sighted } from './sighted';
import type { Strip, View } from './views';

export interface Fit {
  readonly cost: number;
  /** One for each face-up card, if the view has as many. */
  readonly strips?: readonly Strip[];
}

/** The chance of a strip's not looking like its card, where that is the last of its column, and where it is covered. */
const MARRED = { last: 0.01, covered: 0.25 };
/** Covered cards are often hard to read, so together they never cost more than this. */
const MOST_COVERED = 2.5;
/** What a covered card costs merely because its suit does not show. */
const NO_SUIT = 0.6;
const BACK_MISCOUNTED = { each: 1.2, most: 2.5 };
/** A covered face is easily missed in a column that has closed up, and the more easily the more there are. */
const faceMiscounted = (count: number): number => 3 + 8 / (1 + count);
/** A column can lose its end behind a toolbar, or off the screen. */
const END_HIDDEN = 5;
/** The edges' scores are softened by this. */
const TRUST = 0.8;

function cardCost(piece: Sighted | undefined, strip: Strip, marred: number): number {
  // A piece that has not been seen may be any card, but it should look like one.
  const chance = piece ? likeness(piece, strip) : 0.7 * strip.legibility;
  return -Math.log(marred + (1 - marred) * chance);
}

function facesCost(pieces: readonly (Sighted | undefined)[], strips: readonly Strip[], isCut: boolean): number {
  const [off, shared] = [Math.abs(pieces.length - strips.length), Math.min(pieces.length, strips.length)];
  if (shared === 0) return off === 0 ? 0 : 9 + off;
  const coveredCost = (at: number): number =>
    Math.max(0, cardCost(pieces.at(at), strips.at(at)!, MARRED.covered) - NO_SUIT);
  // Where the counts differ, nothing says at which card, so each may be counted from either end.
  const covered = strips.slice(0, shared - 1).map((_, at) => Math.min(coveredCost(at), coveredCost(at - shared)));
  const cost = Math.min(MOST_COVERED, sum(covered));
  const whole = cost + off * faceMiscounted(shared) + cardCost(pieces.at(-1), strips[strips.length - 1], MARRED.last);
  return isCut && pieces.length > strips.length ? Math.min(whole, cost + END_HIDDEN) : whole;
}

export function fitOf({ down, up }: Column, sighted: readonly (Sighted | undefined)[], view: View): Fit {
  const pieces = up.map(({ id }) => sighted[id]);
  const fits = view.strips.map((strips, at) => {
    const { backs, score } = view.piles[at];
    const cost =
      TRUST * (view.piles[0].score - score) +
      Math.min(BACK_MISCOUNTED.most, BACK_MISCOUNTED.each * Math.abs(backs.length - down.length)) +
      facesCost(pieces, strips, view.isCut);
    return { cost, strips: strips.length === up.length ? strips : undefined };
  });
  return fits.reduce<Fit>((best, next) => (next.cost < best.cost ? next : best), { cost: Infinity });
}
