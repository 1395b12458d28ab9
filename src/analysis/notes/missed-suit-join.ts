import { makesJoin } from '../../rules/effect';
import type { Join } from '../../rules/run';
import { evidenceOf } from '../reasons/evidence';
import { fromReasons, mayYetMakeUp, type NoteRule } from './rule';

/** The better line ends with more suit joins, and makes this one, which the player's has not even with twin cards. */
export const missedSuitJoin: NoteRule<{ readonly join: Join }> = {
  lesson: 'sort-suits',
  blames: true,
  saidBy: ['sort-suits', 'sort-with-the-gap', 'tidy-before-the-deal'],
  find: fromReasons((reason) => {
    const { played, better, advantages, chance } = reason;
    if (better.suitJoins <= played.suitJoins || better.sets.length + played.sets.length > 0) return undefined;
    // In a real game, one join that came by the way would only distract from the reason.
    const isByTheWay = better.suitJoins === played.suitJoins + 1 && advantages.at(0)?.name !== 'suit-joins';
    if ((isByTheWay && chance !== null) || mayYetMakeUp(reason, 'suit-joins')) return undefined;
    const { pairs } = evidenceOf('suit-joins', better.end, played.end);
    const join = pairs.find((pair) => makesJoin(better, pair) && !makesJoin(played, pair));
    return join && { cards: [join.parent, join.child], detail: { join } };
  }),
};
