// The words for the counts of turns, and of what is still hidden.
import type { Difference } from '../../analysis/reasons/compare';
import type { Reason } from '../../analysis/reasons/reason';
import { columnsLabel } from '../../rules/column-label';
import { sureTurnColumns } from '../../rules/counts';
import { homeDugOut, sureTurnsLabel } from '../turn-words';
import { type AdvantageWords, covering, forColumns, margin, more } from './advantage-words';

export const turns: AdvantageWords = {
  lead: (difference) => `${more(margin(difference), 'card')} turned`,
  does(_, { better, borrowed }) {
    const turn = `turns ${forColumns(better.turns, 'a card', 'cards')} in ${columnsLabel(better.turns)}`;
    if (borrowed !== undefined) return `${turn}, by emptying column ${borrowed + 1} first and using the gap`;
    const dug = homeDugOut(better);
    return dug ? `${turn}: ${dug}` : turn;
  },
  harm({ name }, { played, better }) {
    if (played.deals > 0 && better.deals === 0) return 'You dealt while a card could still be turned.';
    return played.turns.length === 0 && name === 'turns' ? 'Your line turns no card.' : undefined;
  },
  matters: (_, { played }) =>
    played.deals > 0
      ? 'You can always deal afterwards, but the row would bury that turn.'
      : 'Each new card may bring more moves, and no column is free until its cards are turned.',
};

/** The better line's turn comes first and leaves the player's own still to be had, where the player's spoilt the other. */
const isMatterOfOrder = ({ only }: Difference, { played, better }: Reason): boolean =>
  better.turns.length === 1 && played.turns.length === 1 && only.better.columns.includes(played.turns[0]);

export const sureTurns: AdvantageWords = {
  lead: (difference) => `${more(margin(difference), 'sure turn')} in hand`,
  does(difference, reason) {
    const { columns } = difference.only.better;
    const where = sureTurnsLabel(reason.better.end, columns);
    if (isMatterOfOrder(difference, reason)) return `can afterwards still turn ${where}`;
    const turn = forColumns(columns, difference.played > 0 ? 'another sure turn' : 'a sure turn', 'sure turns');
    return `leaves ${turn} in hand, in ${where}`;
  },
  harm({ only }, reason) {
    const { played, better } = reason;
    const left = [...sureTurnColumns(played.end), ...played.turns];
    const had = [...only.better.columns, ...better.turns];
    const spoilt = sureTurnColumns(played.start).filter((column) => !left.includes(column) && had.includes(column));
    if (spoilt.length === 0) return undefined;
    const waiting = `${forColumns(spoilt, 'the turn that was', 'the turns that were')} waiting in ${columnsLabel(spoilt)}`;
    const cover = played.made.find(({ column }) => spoilt.includes(column));
    if (!cover) return `Your line spoils ${waiting}.`;
    return `${covering(cover, reason)}, which spoils ${waiting}.`;
  },
  matters: (difference, reason) =>
    isMatterOfOrder(difference, reason)
      ? 'Take turns in the order that keeps them all: the one that will keep can wait.'
      : 'With a turn in hand, you go on even if the new card is of no use.',
};

const SHORT_COLUMNS_MATTER = 'The fewer cards a column hides, the sooner it becomes a gap.';

export const lastHidden: AdvantageWords = {
  lead: (difference) => `${more(margin(difference), 'column')} down to one hidden card`,
  does: ({ only }) => `leaves ${columnsLabel(only.better.columns)} with just one hidden card`,
  matters: () => SHORT_COLUMNS_MATTER,
};

export const cardsUnder: AdvantageWords = {
  lead: () => 'a turn in a shorter column',
  does({ played, better }, lines) {
    if (lines.better.turns.length === 0) return `leaves ${columnsLabel(lines.played.turns)} alone`;
    // The counts leave out the card that is about to turn, which the table still shows face down.
    const hides = better === 0 ? 'just that one card' : `only ${better + 1} cards`;
    return `turns ${columnsLabel(lines.better.turns)}, which hides ${hides}, where yours hides ${played + 1}`;
  },
  matters: () => SHORT_COLUMNS_MATTER,
};
