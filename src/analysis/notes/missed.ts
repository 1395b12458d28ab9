// Notes that sort a mark by what its line gets. They are read off that line, so they cannot disagree with the reason.
import type { Suit } from '../../rules/card';
import { makesJoin } from '../../rules/effect';
import { cardsCollected, type Line } from '../../rules/line';
import type { FaceUp } from '../../rules/position';
import type { Join } from '../../rules/run';
import type { CountName, Lead } from '../differences';
import type { NoteFinding, NoteRule } from './rule';

interface Compared {
  readonly played: Line;
  readonly better: Line;
  leadIn(name: CountName): Lead | undefined;
}

const offTheMark = <Detail>(
  lesson: string,
  read: (lines: Compared) => Pick<NoteFinding<Detail>, 'cards' | 'detail'> | undefined | false,
): NoteRule<Detail> => ({
  lesson,
  blames: true,
  find({ mark, reason }) {
    if (!mark || !reason) return [];
    const { start, moves } = reason.line;
    const leadIn = (name: CountName): Lead | undefined => reason.leads.find((lead) => lead.name === name);
    const found = read({ played: reason.played, better: reason.better, leadIn });
    // A small board has no marks, so there the note is all that is said.
    const isInReason = reason.chance !== null;
    return found ? [{ ...found, on: mark.index, line: { from: mark.index, start, moves }, isInReason }] : [];
  },
});

export const earlyDeal = offTheMark<{ readonly movesLeft: number }>('tidy-before-the-deal', ({ played, better }) => {
  const movesLeft = better.moves.length - better.deals;
  const isEarly = played.deals > 0 && movesLeft > 0 && (better.deals === 0 || played.moves.length === 1);
  return isEarly && { cards: [], detail: { movesLeft } };
});

export const missedSet = offTheMark<{ readonly suit: Suit }>(
  'see-the-set',
  ({ better, leadIn }) => leadIn('sets') && { cards: cardsCollected(better), detail: { suit: better.sets[0] } },
);

export const missedTurn = offTheMark<{ readonly columns: readonly number[] }>(
  'expose-hidden-cards',
  ({ played, better: { start, turns }, leadIn }) =>
    played.turns.length === 0 &&
    leadIn('turns') && { cards: turns.flatMap((column) => start.columns[column].up), detail: { columns: turns } },
);

export const wastedEmptyColumn = offTheMark<{ readonly column: number; readonly filler: FaceUp }>(
  'turn-or-keep-the-gap',
  ({ played, leadIn }) => {
    const column = played.gapsBefore.find((gap) => !played.gapsAfter.includes(gap));
    if (column === undefined || !leadIn('gaps')) return undefined;
    const cards = played.end.columns[column].up;
    return { cards, detail: { column, filler: cards[0] } };
  },
);

/** The join is one that the player's line has not, even with twin cards. */
export const missedSuitJoin = offTheMark<{ readonly join: Join }>('sort-suits', ({ played, better, leadIn }) => {
  const joins = leadIn('sets') ? [] : (leadIn('suit-joins')?.joins ?? []);
  const join = joins.find((pair) => makesJoin(better, pair) && !makesJoin(played, pair));
  return join && { cards: [join.parent, join.child], detail: { join } };
});
