// What the words for every count share.
import type { Difference, Reason } from '../../analysis/reasons/reason';
import { counted } from '../../base/english';
import { cardLabel } from '../../rules/card';
import { previewAll } from '../../rules/play';
import type { FaceUp } from '../../rules/position';
import type { Join } from '../../rules/run';

export const MOST_NAMED = 3;

export const label = ({ card }: FaceUp): string => cardLabel(card);
export const lying = ({ parent, child }: Join): string => `${label(child)} on ${label(parent)}`;
export const margin = ({ played, better }: Difference): number => Math.abs(better - played);
const byHowMany = (count: number, noun: string): string => (count === 1 ? `one ${noun}` : counted(count, noun));
export const more = (count: number, noun: string): string => byHowMany(count, `more ${noun}`);
export const fewer = (count: number, noun: string): string => byHowMany(count, `fewer ${noun}`);

/** Of two ways to say a thing, the one for a single column or the one for several. */
export const forColumns = (columns: readonly number[], one: string, several: string): string =>
  columns.length === 1 ? one : several;

/** Says "You covered" only of the card that the marked move lifts, since the board shows no other move of the line. */
export function didWith(piece: FaceUp, { start, played, from, on }: Reason, did: string, does: string): string {
  const marked = played.moves[on - from];
  const { columns } = previewAll(start, played.moves.slice(0, on - from)).position;
  const lifted = marked?.kind === 'shift' ? columns[marked.from].up.at(-marked.count) : undefined;
  return lifted?.id === piece.id ? `You ${did}` : `Your line ${does}`;
}

export interface GroundWords {
  /** What the line that is ahead on this count has, as a noun: `2 more suit joins`. */
  lead(difference: Difference): string;
  /** What the better line does, after "the better line": `keeps column 5 empty`. */
  does(difference: Difference, reason: Reason): string;
  /** What the player's line did to lose it, as a sentence, where that can be pointed to. */
  harm?(difference: Difference, reason: Reason): string | undefined;
  /** Why it matters, as a sentence. */
  matters(difference: Difference, reason: Reason): string;
}
