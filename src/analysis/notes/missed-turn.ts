import { fromReasons, type NoteRule } from './rule';

/** The better line turns a card, and the player's ended without one. */
export const missedTurn: NoteRule<{ readonly columns: readonly number[] }> = {
  lesson: 'expose-hidden-cards',
  blames: true,
  saidBy: ['turn-a-card', 'turn-before-the-deal'],
  find: fromReasons(({ start, played, better, isUnfinished, grounds }) => {
    // A line that is unfinished may yet turn a card, unless the comparison found that it cannot.
    const mayStillTurn = isUnfinished && !grounds.some(({ name }) => name === 'turns');
    if (better.turns.length === 0 || played.turns.length > 0 || mayStillTurn) return undefined;
    return { cards: better.turns.flatMap((column) => start.columns[column].up), detail: { columns: better.turns } };
  }),
};
