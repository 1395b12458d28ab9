import { fromReasons, type NoteRule } from './rule';

/** A row was dealt with useful work still to do. */
export const earlyDeal: NoteRule<{ readonly movesLeft: number }> = {
  lesson: 'tidy-before-the-deal',
  blames: true,
  saidBy: ['tidy-before-the-deal', 'turn-before-the-deal'],
  find: fromReasons(({ played, better, on, from }) => {
    const movesLeft = better.moves.length - better.deals;
    const blamesTheDeal = on - from === played.moves.length - 1;
    const isEarly = played.deals > 0 && movesLeft > 0 && (better.deals === 0 || blamesTheDeal);
    return isEarly ? { cards: [], detail: { movesLeft } } : undefined;
  }),
};
