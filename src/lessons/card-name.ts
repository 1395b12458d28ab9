import { SUIT_SYMBOLS, SUITS } from '../rules/card';

/** A card as players write it, such as 10♥. */
export const CARD_NAME = /\b(?:10|[2-9AJQK])[♣♦♥♠]/g;

/** The CSS colour of such a name in a sentence. */
export const colourOf = (name: string): string =>
  `var(--text-${SUITS.find((suit) => name.endsWith(SUIT_SYMBOLS[suit]))})`;
