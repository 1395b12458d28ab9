// A card that is held still over a column looks much as if it lay there. But it is seldom quite in line, or at the usual
// distance from the card under it, and where it came from a card may still be face down.
import { range, sum } from '../../base/numbers';
import type { Edge, Pile, Spacing } from '../edges';
import { type Box, type Pixels, resample } from '../pixels';

/** Samples to a card's width, of which so many are looked at on either side of each of its sides. */
const [FINENESS, REACH] = [64, 28];
/** In samples: a card this near to its column is in line. */
const IN_LINE = 2;
/** In card widths above the foot: clear of its round corners, and below the card that it covers. */
const BAND = { from: 0.2, height: 0.12 };
/** A card's sides must be so many times plainer out of line than in it, and at least this plain. */
const [PLAINER, FAINTEST] = [2.5, 90];
const PLAIN_BACK = 0.9;
/** In card widths. */
const [EVEN, EXACT] = [0.045, 0.008];

/** How much the colour changes at each place near an upright line. */
function stepsNear(picture: Pixels, x: number, { y, width, height }: Box): number[] {
  const reach = ((REACH + 1.5) * width) / FINENESS;
  const band = { x: x - reach, y: y + height - BAND.from * width, width: 2 * reach, height: BAND.height * width };
  const line = resample(picture, band, 2 * REACH + 3, 1);
  const changeAt = (at: number): number => Math.abs(line[at + 6] - line[at]);
  return range(0, 2 * REACH + 1).map((at) => changeAt(3 * at) + changeAt(3 * at + 1) + changeAt(3 * at + 2));
}

/** `card` is where the last card of a column would lie. This gives how far to the right of that it does, in its widths. */
export function offsetOf(picture: Pixels, card: Box): number {
  const [left, right] = [card.x, card.x + card.width].map((x) => stepsNear(picture, x, card));
  // The width is not known to a sample.
  const both = left.map((step, at) => Math.min(step, Math.max(...right.slice(Math.max(0, at - 1), at + 2))));
  const inLine = Math.max(...both.slice(REACH - IN_LINE, REACH + IN_LINE + 1));
  if (Math.max(...both) > Math.max(FAINTEST, PLAINER * inLine))
    return (both.indexOf(Math.max(...both)) - REACH) / FINENESS;
  const weights = both.slice(REACH - IN_LINE - 1, REACH + IN_LINE + 2).map((step) => step ** 2);
  const middle = sum(weights.map((weight, at) => weight * (at - IN_LINE - 1))) / (1 + sum(weights));
  return Math.max(-IN_LINE, Math.min(IN_LINE, middle)) / FINENESS;
}

export const isAskew = (offset: number): boolean => Math.abs(offset) > IN_LINE / FINENESS;

/** An app puts each card of a column in the same place to a pixel, which a hand does not. */
export const isOffLine = (offset: number, earlier: readonly number[]): boolean =>
  earlier.length > 0 && Math.abs(offset - earlier.toSorted((a, b) => a - b)[earlier.length >> 1]) > EXACT;

/** A pile must end on a face, so one whose last card is a back is read as if it did. */
export const endsFaceDown = ({ faces }: Pile, edges: readonly Edge[]): boolean =>
  faces.length === 1 && edges.some(({ y, back }) => y === faces[0] && back > PLAIN_BACK);

/** Its faces are not evenly spaced. That is also how some apps lay them, and how a missed edge looks. */
export function isUneven({ backs, faces }: Pile, top: number, { width, steps: usual }: Spacing): boolean {
  const steps = faces.slice(1).map((y, at) => y - faces[at]);
  if (steps.length === 1) steps.push(usual?.faces ?? steps[0]);
  const isLow = backs.length === 0 && Math.abs(faces[0] - top) > EVEN * width;
  return isLow || Math.max(...steps) - Math.min(...steps) > EVEN * width;
}
