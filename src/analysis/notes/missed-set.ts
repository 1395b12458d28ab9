import type { Suit } from '../../rules/card';
import { fromReasons, mayYetMakeUp, type NoteRule } from './rule';

/** The better line collects a set that the player's did not. */
export const missedSet: NoteRule<{ readonly suit: Suit }> = {
  lesson: 'see-the-set',
  blames: true,
  saidBy: ['see-the-set'],
  find: fromReasons((reason) => {
    const { start, played, better } = reason;
    if (better.sets.length <= played.sets.length || mayYetMakeUp(reason, 'sets')) return undefined;
    const left = new Set(better.end.columns.flatMap(({ up }) => up.map(({ id }) => id)));
    const cards = start.columns.flatMap(({ up }) => up).filter(({ id }) => !left.has(id));
    return { cards, detail: { suit: better.sets[0] } };
  }),
};
