import type { Idea } from '../analysis/reasons/idea';
import type { Technique } from '../analysis/reasons/technique';

interface IdeaWords {
  readonly title: string;
  readonly lesson: string;
  /** What to do at the table, next time. */
  readonly habit: string;
}

export const IDEA_WORDS: Record<Idea, IdeaWords> = {
  'turn-a-card': {
    title: 'Turn a card',
    lesson: 'expose-hidden-cards',
    habit:
      'Before you settle for less, try each column that hides cards, and see whether its face-up cards can all go.',
  },
  'turn-before-the-deal': {
    title: 'Turn what you can before dealing',
    lesson: 'expose-hidden-cards',
    habit: 'Before each deal, try every column that hides cards, and see whether a few moves would open it.',
  },
  'make-a-gap': {
    title: 'Empty a column',
    lesson: 'empty-a-column',
    habit: 'Before you turn a card, look at each column that hides nothing, and find a home for every part of it.',
  },
  'keep-the-gap': {
    title: 'Keep the gap',
    lesson: 'turn-or-keep-the-gap',
    habit: 'Before you fill a gap for good, look for a turn that needs no gap, or that gives it back.',
  },
  'fill-the-gap': {
    title: 'Fill the gap with a card that can leave',
    lesson: 'fill-the-gap',
    habit: 'When you fill a gap, choose the card that is most likely to find a home again.',
  },
  'see-the-set': {
    title: 'See the set',
    lesson: 'see-the-set',
    habit:
      'When one suit grows long, look for its missing cards: if all thirteen are face up, try to bring them together.',
  },
  'sort-suits': {
    title: 'Sort suits first',
    lesson: 'sort-suits',
    habit: 'Before you turn a card, look for cards that could go on their own suit.',
  },
  'sort-with-the-gap': {
    title: 'Sort suits while you have a gap',
    lesson: 'borrow-a-gap',
    habit: 'While you have a gap, borrow it for every swap and carry that joins a suit. Spend it last.',
  },
  'tidy-before-the-deal': {
    title: 'Tidy before the deal',
    lesson: 'tidy-before-the-deal',
    habit: 'Before each deal, make every suit join that you can, and put loose cards in order.',
  },
  'keep-ranks-showing': {
    title: 'Keep many ranks showing',
    lesson: 'the-point-count',
    habit: 'Before you cover a card, see whether it is the last of its rank that shows.',
  },
  'keep-sure-turns': {
    title: 'Keep a turn in hand',
    lesson: 'count-sure-turns',
    habit: 'Count your sure turns before you move, and take them in the order that spoils none.',
  },
  'put-it-off': {
    title: 'Put off a move that will keep',
    lesson: 'reversible-moves-first',
    habit: 'If a move will still be there after the turn, turn the card first, and choose with one more card in view.',
  },
  'work-towards-a-gap': {
    title: 'Keep a column easy to empty',
    lesson: 'empty-a-column',
    habit: 'Keep the columns that hide nothing short and in order, since your next gap will come from one of them.',
  },
  'open-short-columns': {
    title: 'Open the column that hides fewest',
    lesson: 'which-column-to-open',
    habit: 'With a choice of turns, take the one in the column that hides fewest cards.',
  },
  'put-cards-in-order': {
    title: 'Put loose cards in order',
    lesson: 'dig-out-a-card',
    habit: 'Look for cards that lie on the wrong rank, and move them off while they have a home.',
  },
  'grow-one-suit': {
    title: 'Grow one suit',
    lesson: 'which-suit-to-finish',
    habit: 'Choose the suit that is nearest to a set, and add to it whenever you can.',
  },
  'mixed-run-trap': {
    title: 'Mix suits only for a gain',
    lesson: 'mixed-run-trap',
    habit: 'Before you put a card on another suit, say what it buys: a turn, a gap or a suit join.',
  },
  'leave-cards-to-deal-on': {
    title: 'Leave enough cards to deal on',
    lesson: 'when-to-take-a-set',
    habit: 'Before you finish a set, count the cards that will be left: a deal needs one in every column.',
  },
  unexplained: {
    title: 'A matter of judgement',
    lesson: 'the-point-count',
    habit: 'No simple count explains the difference here, so compare the end tables and see what you make of them.',
  },
};

export const TECHNIQUE_WORDS: Record<Technique, { name: string; lesson: string }> = {
  chain: { name: 'Chain short steps', lesson: 'chain-short-steps' },
  swap: { name: 'Swap tails', lesson: 'swap-tails' },
  carry: { name: 'Carry a mixed run', lesson: 'carry-a-mixed-run' },
  'spare-card': { name: 'Use spare cards', lesson: 'use-spare-cards' },
  'borrow-a-gap': { name: 'Borrow a gap', lesson: 'borrow-a-gap' },
  dig: { name: 'Dig out a card', lesson: 'dig-out-a-card' },
};
