import { fromReasons, mayYetMakeUp, type NoteRule } from './rule';

/** The better line turns a card, and the player's ended without one. */
export const missedTurn: NoteRule<{ readonly columns: readonly number[] }> = {
  lesson: 'expose-hidden-cards',
  blames: true,
  saidBy: ['turn-a-card', 'turn-before-the-deal'],
  find: fromReasons((reason) => {
    const { played, better } = reason;
    if (better.turns.length === 0 || played.turns.length > 0 || mayYetMakeUp(reason, 'turns')) return undefined;
    return {
      cards: better.turns.flatMap((column) => better.start.columns[column].up),
      detail: { columns: better.turns },
    };
  }),
};
