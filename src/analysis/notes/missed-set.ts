import type { Suit } from '../../rules/card';
import { cardsCollected } from '../../rules/line';
import { fromReasons, mayYetMakeUp, type NoteRule } from './rule';

/** The better line collects a set that the player's did not. */
export const missedSet: NoteRule<{ readonly suit: Suit }> = {
  lesson: 'see-the-set',
  blames: true,
  saidBy: ['see-the-set'],
  find: fromReasons((reason) => {
    const { played, better } = reason;
    if (better.sets.length <= played.sets.length || mayYetMakeUp(reason, 'sets')) return undefined;
    return { cards: cardsCollected(better), detail: { suit: better.sets[0] } };
  }),
};
