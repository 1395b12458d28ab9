/** A card as players write it, such as 10♥. */
export const CARD_NAME = /\b(?:10|[2-9AJQK])[♣♦♥♠]/g;
