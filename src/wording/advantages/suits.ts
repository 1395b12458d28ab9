// The words for the counts of joins, long suits and sets.
import type { Difference } from '../../analysis/reasons/compare';
import { canPlayOnto } from '../../analysis/reasons/obstruction';
import type { Reason } from '../../analysis/reasons/reason';
import { listed } from '../../base/english';
import { SUIT_NAMES } from '../../rules/card';
import { sameFaces } from '../../rules/effect';
import type { Position } from '../../rules/position';
import { type Join, joinsOf } from '../../rules/run';
import type { Lift } from '../../rules/variant';
import { whereTheSetLies } from '../set-pieces';
import { joinLabel, pieceLabel, piecesLabel } from '../speech';
import { type AdvantageWords, didWith, fewer, margin, more, MOST_NAMED } from './advantage-words';

const SUIT_JOINS_MATTER: Record<Lift, string> = {
  suit: 'Cards in suit move as one, so each join makes every later move easier.',
  colour: 'Only one suit makes a set, and a run in suit always lifts.',
  any: 'Mixed runs lift here, but only one suit makes a set, and sorting gets harder as cards pile up.',
};

/** The player's line leaves each join that it missed one move away, so the fault is only in the order. */
function leavesJoinsWaiting({ only }: Difference, { played }: Reason): boolean {
  const { pairs } = only.better;
  return pairs.length > 0 && pairs.every(({ child, parent }) => canPlayOnto(played.end, child, parent));
}

function sortingMatters(difference: Difference, reason: Reason): string {
  const { played, borrowsGap } = reason;
  if (played.deals > 0) return 'The row buries whatever is left unsorted, so sort first.';
  if (leavesJoinsWaiting(difference, reason) && played.made.some(({ suited }) => !suited))
    return 'You can still join them later, but a move in suit rarely costs anything, so make it before one that mixes suits.';
  if (borrowsGap && played.gapsAfter.length < played.gapsBefore.length)
    return 'Sorting needs the gap, so sort first and spend it last.';
  return SUIT_JOINS_MATTER[played.start.rules.lift];
}

/** A join whose twin already lies on the table makes a poor example, since the reader finds that one. */
function newToTheEyeFirst(pairs: readonly Join[], start: Position): Join[] {
  const lyingAlready = joinsOf(start);
  const hasTwin = (pair: Join): boolean => lyingAlready.some((join) => sameFaces(join, pair));
  return [...pairs.filter((pair) => !hasTwin(pair)), ...pairs.filter(hasTwin)];
}

export const suitJoins: AdvantageWords = {
  lead: (difference) => more(margin(difference), 'suit join'),
  does(difference, { played: { start } }) {
    const pairs = newToTheEyeFirst(difference.only.better.pairs, start);
    const count = more(margin(difference), 'suit join');
    if (pairs.length === 0) return `ends with ${count}`;
    const isAll = pairs.length === margin(difference) && pairs.length <= MOST_NAMED;
    if (isAll) return `ends with ${count}: ${listed(pairs.map(joinLabel))}`;
    return `ends with ${count}, such as ${listed(pairs.slice(0, Math.min(2, margin(difference))).map(joinLabel))}`;
  },
  harm({ only }, reason) {
    const { played } = reason;
    for (const wanted of only.better.pairs) {
      const isChild = ({ child }: Join): boolean => child.id === wanted.child.id;
      if (played.broken.some((join) => join.suited && isChild(join)))
        return `${didWith(wanted.child, reason, 'took', 'takes')} ${pieceLabel(wanted.child)} off ${pieceLabel(wanted.parent)}.`;
      const instead = played.made.find((join) => !join.suited && isChild(join));
      if (instead)
        return `${didWith(instead.child, reason, 'put', 'puts')} ${joinLabel(instead)}, when it could have gone on its own suit.`;
    }
    return undefined;
  },
  matters: sortingMatters,
};

export const offSuitJoins: AdvantageWords = {
  lead: (difference) => fewer(margin(difference), 'off-suit join'),
  does: (difference) => `ends with ${fewer(margin(difference), 'off-suit join')}`,
  harm: ({ only }) => `Your line leaves ${listed(only.played.pairs.slice(0, 2).map(joinLabel))}, out of suit.`,
  matters: () => 'Each off-suit join has to be taken apart again before its cards can make a set.',
};

export const longestSuit: AdvantageWords = {
  lead: () => 'a longer run in one suit',
  does: ({ only, played, better }) =>
    `has ${piecesLabel(only.better.cards)} in one suit, ${better} cards to your ${played}`,
  matters: () => 'One long suit is worth more than several short ones, since only a whole set leaves the table.',
};

export const sets: AdvantageWords = {
  lead: (difference) => `${more(margin(difference), 'set')} collected`,
  does: (_, { better }) => `collects the ${listed([...new Set(better.sets)].map((suit) => SUIT_NAMES[suit]))}`,
  harm: (_, { better }) =>
    whereTheSetLies(better) ?? `A whole set of ${SUIT_NAMES[better.sets[0]]} was there to be had.`,
  matters: () => 'When a suit grows long, count it down from the King.',
};
