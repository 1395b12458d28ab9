// What the words for every count share.
import type { Difference } from '../../analysis/reasons/compare';
import type { Reason } from '../../analysis/reasons/reason';
import { counted } from '../../base/english';
import { tablesOf } from '../../rules/play';
import { type FaceUp, liftedBy } from '../../rules/position';
import type { Join } from '../../rules/run';
import { pieceLabel } from '../speech';

export const MOST_NAMED = 3;

export const margin = ({ played, better }: Difference): number => Math.abs(better - played);
const byHowMany = (count: number, noun: string): string => (count === 1 ? `one ${noun}` : counted(count, noun));
export const more = (count: number, noun: string): string => byHowMany(count, `more ${noun}`);
export const fewer = (count: number, noun: string): string => byHowMany(count, `fewer ${noun}`);

/** Of two ways to say a thing, the one for a single column or the one for several. */
export const forColumns = (columns: readonly number[], one: string, several: string): string =>
  columns.length === 1 ? one : several;

/** Says "You covered" only of the card that the marked move lifts, since the board shows no other move of the line. */
export function didWith(piece: FaceUp, { played, from, on }: Reason, did: string, does: string): string {
  const [lifted] = liftedBy(tablesOf(played)[on - from], played.moves[on - from]);
  return lifted === piece.id ? `You ${did}` : `Your line ${does}`;
}

/** `You covered 9♠ with 8♥`. */
export const covering = ({ parent, child }: Join, reason: Reason): string =>
  `${didWith(child, reason, 'covered', 'covers')} ${pieceLabel(parent)} with ${pieceLabel(child)}`;

export interface AdvantageWords {
  /** What the line that is ahead on this count has, as a noun: `2 more suit joins`. */
  lead(difference: Difference): string;
  /** What the better line does, after "the better line": `keeps column 5 empty`. */
  does(difference: Difference, reason: Reason): string;
  /** What the player's line did to lose it, as a sentence, where that can be pointed to. */
  harm?(difference: Difference, reason: Reason): string | undefined;
  /** Why it matters, as a sentence. */
  matters(difference: Difference, reason: Reason): string;
}
