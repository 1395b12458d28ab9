// The words for the counts of what is free to build on, and what is blocked.
import { listed } from '../../base/english';
import { rankName, rankOf } from '../../rules/card';
import { countsOf } from '../../rules/counts';
import type { Line } from '../../rules/line';
import { pieceLabel } from '../speech';
import { type AdvantageWords, covering, fewer, margin, more, MOST_NAMED } from './advantage-words';

const nextCardPlays = ({ end }: Line): number => countsOf(end)['next-card'];

export const ranksShowing: AdvantageWords = {
  lead: (difference) =>
    difference.name === 'next-card' ? 'more homes for the next card' : `${more(margin(difference), 'rank')} showing`,
  does({ only }) {
    const cards = only.better.cards.slice(0, MOST_NAMED);
    const ranks = cards.map(({ card }) => rankName(rankOf(card)));
    return `leaves ${listed(cards.map(pieceLabel))} free to build on, where yours shows no ${listed(ranks, 'or')}`;
  },
  harm({ only }, reason) {
    const cover = reason.played.made.find(({ parent }) => only.better.cards.some(({ id }) => id === parent.id));
    return cover && `${covering(cover, reason)}.`;
  },
  matters(_, { played, better }) {
    const [ours, theirs] = [nextCardPlays(played), nextCardPlays(better)];
    if (theirs <= ours) return 'Each rank that shows is a home for one more rank of card.';
    return `The more ranks show, the likelier the next card is to have a home: ${theirs} times in 100, against your ${ours}.`;
  },
};

export const breaks: AdvantageWords = {
  lead: (difference) => `${fewer(margin(difference), 'card')} out of order`,
  does(difference) {
    const moved = difference.only.played.pairs.map(
      ({ parent, child }) => `${pieceLabel(child)} off ${pieceLabel(parent)}`,
    );
    return `gets ${listed(moved.slice(0, 2))}, to end with ${fewer(margin(difference), 'card')} out of order`;
  },
  matters: (_, { played }) =>
    played.deals > 0
      ? 'A card on the wrong rank blocks all that lies under it, and the row will bury it deeper.'
      : 'A card on the wrong rank blocks all that lies under it, so use a chance to move it off.',
};
