// The words for one count on which two lines end differently.
import { canPlayOnto } from '../analysis/reasons/clash';
import type { Difference, LineFacts, Reason } from '../analysis/reasons/reason';
import { counted, listed } from '../base/english';
import { cardLabel, rankName, rankOf, runLabel, SET_SIZE, SUIT_NAMES } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import { type CountName, countsOf, sureTurnColumns } from '../rules/counts';
import { previewAll } from '../rules/play';
import { cardsOf, type FaceUp } from '../rules/position';
import type { Join } from '../rules/run';
import type { Lift } from '../rules/variant';
import { whereTheSetLies } from './set-pieces';

const MOST_NAMED = 3;

const label = ({ card }: FaceUp): string => cardLabel(card);
const lying = ({ parent, child }: Join): string => `${label(child)} on ${label(parent)}`;
const margin = ({ played, better }: Difference): number => Math.abs(better - played);
const byHowMany = (count: number, noun: string): string => (count === 1 ? `one ${noun}` : counted(count, noun));
const more = (count: number, noun: string): string => byHowMany(count, `more ${noun}`);
const fewer = (count: number, noun: string): string => byHowMany(count, `fewer ${noun}`);

/** Of two ways to say a thing, the one for a single column or the one for several. */
const forColumns = (columns: readonly number[], one: string, several: string): string =>
  columns.length === 1 ? one : several;

/** Says "You covered" only of the card that the marked move lifts, since the board shows no other move of the line. */
function didWith(piece: FaceUp, { start, played, from, on }: Reason, did: string, does: string): string {
  const marked = played.moves[on - from];
  const { columns } = previewAll(start, played.moves.slice(0, on - from)).position;
  const lifted = marked?.kind === 'shift' ? columns[marked.from].up.at(-marked.count) : undefined;
  return lifted?.id === piece.id ? `You ${did}` : `Your line ${does}`;
}

interface GroundWords {
  /** What the line that is ahead on this count has, as a noun: `2 more suit joins`. */
  lead(difference: Difference): string;
  /** What the better line does, after "the better line": `keeps column 5 empty`. */
  does(difference: Difference, reason: Reason): string;
  /** What the player's line did to lose it, as a sentence, where that can be pointed to. */
  harm?(difference: Difference, reason: Reason): string | undefined;
  /** Why it matters, as a sentence. */
  matters(difference: Difference, reason: Reason): string;
}

const turns: GroundWords = {
  lead: (difference) => `${more(margin(difference), 'card')} turned`,
  does(_, { better, borrowed }) {
    const turn = `turns ${forColumns(better.turns, 'a card', 'cards')} in ${columnsLabel(better.turns)}`;
    return borrowed === undefined ? turn : `${turn}, by emptying column ${borrowed + 1} first and using the gap`;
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

const gaps: GroundWords = {
  lead: (difference) => more(margin(difference), 'gap'),
  does({ only }, { better }) {
    const { columns } = only.better;
    const wasEmpty = columns.every((column) => better.gapsBefore.includes(column));
    return wasEmpty ? `keeps ${columnsLabel(columns)} empty` : `ends with ${columnsLabel(columns)} empty`;
  },
  harm(_, reason) {
    const { played } = reason;
    const filled = played.gapsBefore.find((column) => !played.gapsAfter.includes(column));
    if (filled === undefined || played.gapsAfter.length >= played.gapsBefore.length) return undefined;
    const gap = played.gapsBefore.length === 1 ? 'your gap' : 'a gap';
    const [filler] = played.end.columns[filled].up;
    return `${didWith(filler, reason, 'spent', 'spends')} ${gap} on ${label(filler)}.`;
  },
  matters: ({ played }) =>
    played === 0
      ? 'A gap takes any card, so whatever shows next, you can play on.'
      : 'With another gap you can move runs that one alone cannot, or spend one and still have one.',
};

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
  const { start, played, borrowsGap } = reason;
  if (played.deals > 0) return 'The row buries whatever is left unsorted, so sort first.';
  if (leavesJoinsWaiting(difference, reason) && played.made.some(({ suited }) => !suited))
    return 'You can still join them later, but a move in suit rarely costs anything, so make it before one that mixes suits.';
  if (borrowsGap && played.gapsAfter.length < played.gapsBefore.length)
    return 'Sorting needs the gap, so sort first and spend it last.';
  return SUIT_JOINS_MATTER[start.rules.lift];
}

const suitJoins: GroundWords = {
  lead: (difference) => more(margin(difference), 'suit join'),
  does(difference) {
    const { pairs } = difference.only.better;
    const count = more(margin(difference), 'suit join');
    if (pairs.length === 0) return `ends with ${count}`;
    const isAll = pairs.length === margin(difference) && pairs.length <= MOST_NAMED;
    if (isAll) return `ends with ${count}: ${listed(pairs.map(lying))}`;
    return `ends with ${count}, such as ${listed(pairs.slice(0, Math.min(2, margin(difference))).map(lying))}`;
  },
  harm({ only }, reason) {
    const { played } = reason;
    for (const wanted of only.better.pairs) {
      const isChild = ({ child }: Join): boolean => child.id === wanted.child.id;
      if (played.broken.some((join) => join.suited && isChild(join)))
        return `${didWith(wanted.child, reason, 'took', 'takes')} ${label(wanted.child)} off ${label(wanted.parent)}.`;
      const instead = played.made.find((join) => !join.suited && isChild(join));
      if (instead)
        return `${didWith(instead.child, reason, 'put', 'puts')} ${lying(instead)}, when it could have gone on its own suit.`;
    }
    return undefined;
  },
  matters: sortingMatters,
};

const offSuitJoins: GroundWords = {
  lead: (difference) => fewer(margin(difference), 'off-suit join'),
  does: (difference) => `ends with ${fewer(margin(difference), 'off-suit join')}`,
  harm: ({ only }) => `Your line leaves ${listed(only.played.pairs.slice(0, 2).map(lying))}, out of suit.`,
  matters: () => 'Each off-suit join has to be taken apart again before its cards can make a set.',
};

const nextCardPlays = ({ end }: LineFacts): number => countsOf(end)['next-card'];

const ranksShowing: GroundWords = {
  lead: (difference) =>
    difference.name === 'next-card' ? 'more homes for the next card' : `${more(margin(difference), 'rank')} showing`,
  does({ only }) {
    const cards = only.better.cards.slice(0, MOST_NAMED);
    const ranks = cards.map(({ card }) => rankName(rankOf(card)));
    return `leaves ${listed(cards.map(label))} free to build on, where yours shows no ${listed(ranks, 'or')}`;
  },
  harm({ only }, reason) {
    const cover = reason.played.made.find(({ parent }) => only.better.cards.some(({ id }) => id === parent.id));
    if (!cover) return undefined;
    return `${didWith(cover.child, reason, 'covered', 'covers')} ${label(cover.parent)} with ${label(cover.child)}.`;
  },
  matters(_, { played, better }) {
    const [ours, theirs] = [nextCardPlays(played), nextCardPlays(better)];
    if (theirs <= ours) return 'Each rank that shows is a home for one more rank of card.';
    return `The more ranks show, the likelier the next card is to have a home: ${theirs} times in 100, against your ${ours}.`;
  },
};

/** The better line's turn comes first and leaves the player's own still to be had, where the player's spoilt the other. */
const isMatterOfOrder = ({ only }: Difference, { played, better }: Reason): boolean =>
  better.turns.length === 1 && played.turns.length === 1 && only.better.columns.includes(played.turns[0]);

const sureTurns: GroundWords = {
  lead: (difference) => `${more(margin(difference), 'sure turn')} in hand`,
  does(difference, reason) {
    if (isMatterOfOrder(difference, reason)) return `can still turn ${columnsLabel(reason.played.turns)} afterwards`;
    const { columns } = difference.only.better;
    const turn = forColumns(columns, difference.played > 0 ? 'another sure turn' : 'a sure turn', 'sure turns');
    return `leaves ${turn} in hand, in ${columnsLabel(columns)}`;
  },
  harm({ only }, { start, played, better }) {
    const left = [...sureTurnColumns(played.end), ...played.turns];
    const had = [...only.better.columns, ...better.turns];
    const spoilt = sureTurnColumns(start).filter((column) => !left.includes(column) && had.includes(column));
    return spoilt.length > 0 ? `Your line spoils the turn that was waiting in ${columnsLabel(spoilt)}.` : undefined;
  },
  matters: (difference, reason) =>
    isMatterOfOrder(difference, reason)
      ? 'Take turns in the order that keeps them all: the one that will keep can wait.'
      : 'With a turn in hand, you go on even if the new card is of no use.',
};

function headsOf(columns: readonly number[], { end }: LineFacts): string {
  return listed(columns.map((column) => runLabel(cardsOf(end.columns[column].up))));
}

function fillingHarm(reason: Reason): string {
  const { gapsBefore, end } = reason.played;
  const [filler] = gapsBefore.flatMap((gap) => end.columns[gap].up);
  const isKing = rankOf(filler.card) === SET_SIZE && !end.rules.wraps;
  const stays = isKing ? ', and a King leaves only for another gap or in a set' : '';
  return `${didWith(filler, reason, 'filled', 'fills')} the gap with ${label(filler)}${stays}.`;
}

const clearColumns: GroundWords = {
  lead: (difference) => `${more(margin(difference), 'column')} nearly clear`,
  does({ only }, { better }) {
    const { columns } = only.better;
    return `leaves only ${headsOf(columns, better)} in ${columnsLabel(columns)}, with nothing hidden`;
  },
  harm({ only }, reason) {
    if (reason.idea === 'fill-the-gap') return fillingHarm(reason);
    const cover = reason.played.made.find(({ column }) => only.better.columns.includes(column));
    if (!cover) return undefined;
    return `${didWith(cover.child, reason, 'added', 'adds')} ${label(cover.child)} to column ${cover.column + 1}.`;
  },
  matters: (_, { played }) =>
    played.deals > 0
      ? 'A column that is one run, and not headed by a King, is the likeliest to come free again after the row.'
      : 'A column that is one run becomes a gap as soon as that run has a home.',
};

const readyColumns: GroundWords = {
  lead: (difference) => `${more(margin(difference), 'column')} ready to empty`,
  does: (
    {
      only: {
        better: { columns },
      },
    },
    { better },
  ) => `leaves ${columnsLabel(columns)} ready to empty, with a home for ${headsOf(columns, better)}`,
  harm: (_, reason) => (reason.idea === 'fill-the-gap' ? fillingHarm(reason) : undefined),
  matters: () =>
    'Leave it so until you have seen the new card: then you can take the gap, or use that home for the card instead.',
};

const SHORT_COLUMNS_MATTER = 'The fewer cards a column hides, the sooner it becomes a gap.';

const lastHidden: GroundWords = {
  lead: (difference) => `${more(margin(difference), 'column')} down to one hidden card`,
  does: ({ only }) => `leaves ${columnsLabel(only.better.columns)} with just one hidden card`,
  matters: () => SHORT_COLUMNS_MATTER,
};

const cardsUnder: GroundWords = {
  lead: () => 'a turn in a shorter column',
  does({ played, better }, lines) {
    if (lines.better.turns.length === 0) return `leaves ${columnsLabel(lines.played.turns)} alone`;
    const hides = better === 0 ? 'nothing more' : `only ${better} more`;
    return `turns ${columnsLabel(lines.better.turns)}, which hides ${hides}, where yours still hides ${played}`;
  },
  matters: () => SHORT_COLUMNS_MATTER,
};

const breaks: GroundWords = {
  lead: (difference) => `${fewer(margin(difference), 'card')} out of order`,
  does(difference) {
    const moved = difference.only.played.pairs.map(({ parent, child }) => `${label(child)} off ${label(parent)}`);
    return `gets ${listed(moved.slice(0, 2))}, to end with ${fewer(margin(difference), 'card')} out of order`;
  },
  matters: (_, { played }) =>
    played.deals > 0
      ? 'A card on the wrong rank blocks all that lies under it, and the row will bury it deeper.'
      : 'A card on the wrong rank blocks all that lies under it, so move it while it has a home.',
};

const longestSuit: GroundWords = {
  lead: () => 'a longer run in one suit',
  does: ({ only, played, better }) =>
    `has ${runLabel(cardsOf(only.better.cards))} in one suit, ${better} cards to your ${played}`,
  matters: () => 'One long suit is worth more than several short ones, since only a whole set leaves the table.',
};

const sets: GroundWords = {
  lead: (difference) => `${more(margin(difference), 'set')} collected`,
  does: (_, { better }) => `collects the ${listed([...new Set(better.sets)].map((suit) => SUIT_NAMES[suit]))}`,
  harm: (_, { start, better }) => whereTheSetLies(start, better) ?? 'A whole set was there to be had.',
  matters: () => 'Whenever a suit grows long, count it down from the King: a set frees more room than any turn.',
};

export const GROUND_WORDS: Record<CountName, GroundWords> = {
  turns,
  'hidden-cards': turns,
  gaps,
  sets,
  'suit-joins': suitJoins,
  'off-suit-joins': offSuitJoins,
  'ranks-showing': ranksShowing,
  'next-card': ranksShowing,
  'sure-turns': sureTurns,
  'clear-columns': clearColumns,
  'ready-columns': readyColumns,
  'last-hidden': lastHidden,
  'cards-under': cardsUnder,
  breaks,
  'longest-suit': longestSuit,
};
