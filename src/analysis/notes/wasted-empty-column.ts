import type { FaceUp } from '../../rules/position';
import { fromReasons, mayYetMakeUp, type NoteRule } from './rule';

/** The player's line fills a gap, and ends with fewer than the better one. */
export const wastedEmptyColumn: NoteRule<{ readonly column: number; readonly filler: FaceUp }> = {
  lesson: 'turn-or-keep-the-gap',
  blames: true,
  saidBy: ['keep-the-gap'],
  find: fromReasons((reason) => {
    const { played, better } = reason;
    const column = played.gapsBefore.find((gap) => !played.gapsAfter.includes(gap));
    const losesGap = played.deals === 0 && better.gapsAfter.length > played.gapsAfter.length;
    if (column === undefined || !losesGap || mayYetMakeUp(reason, 'gaps')) return undefined;
    const cards = played.end.columns[column].up;
    return { cards, detail: { column, filler: cards[0] } };
  }),
};
