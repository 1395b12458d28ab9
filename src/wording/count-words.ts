import type { CountName } from '../rules/counts';

interface CountWords {
  /** Its name in a table of counts. */
  readonly label: string;
  /** What is counted. */
  readonly meaning: string;
  readonly lesson: string;
}

export const COUNT_WORDS: Record<CountName, CountWords> = {
  turns: { label: 'Cards turned', meaning: 'a card about to turn', lesson: 'expose-hidden-cards' },
  gaps: { label: 'Gaps', meaning: 'an empty column', lesson: 'empty-a-column' },
  sets: { label: 'Sets collected', meaning: 'a set that has left the table', lesson: 'see-the-set' },
  'suit-joins': { label: 'Suit joins', meaning: 'a card on the next higher card of its suit', lesson: 'sort-suits' },
  'ranks-showing': {
    label: 'Ranks showing',
    meaning: 'a different rank at the end of a column, other than an Ace',
    lesson: 'the-point-count',
  },
  'sure-turns': {
    label: 'Sure turns in hand',
    meaning: 'a card that can be turned next, whatever shows',
    lesson: 'count-sure-turns',
  },
  'clear-columns': {
    label: 'Columns nearly clear',
    meaning: 'a column that is one run, hides nothing and is not headed by a King',
    lesson: 'empty-a-column',
  },
  'ready-columns': {
    label: 'Columns ready to empty',
    meaning: 'a column that hides nothing, and whose cards all have homes now',
    lesson: 'empty-a-column',
  },
  'last-hidden': {
    label: 'Columns with one hidden card',
    meaning: 'a column with one hidden card left',
    lesson: 'which-column-to-open',
  },
  'cards-under': {
    label: 'Cards under the one that turns',
    meaning: 'a hidden card under the one about to turn',
    lesson: 'which-column-to-open',
  },
  breaks: { label: 'Breaks', meaning: 'a face-up card that lies on one of the wrong rank', lesson: 'dig-out-a-card' },
  'off-suit-joins': {
    label: 'Off-suit joins',
    meaning: 'a card on the next higher card of another suit',
    lesson: 'sort-suits',
  },
  'longest-suit': {
    label: 'Longest suit',
    meaning: 'a card in the longest run of one suit',
    lesson: 'which-suit-to-finish',
  },
  'hidden-cards': { label: 'Hidden cards', meaning: 'a face-down card', lesson: 'expose-hidden-cards' },
  'next-card': {
    label: 'Next card plays (%)',
    meaning: 'the chance in 100 that the next card can go straight onto a column',
    lesson: 'count-unseen-ranks',
  },
};
