export const RANKS = 'A23456789TJQK';
export const SUITS = ['C', 'D', 'H', 'S'] as const;
export const SET_SIZE = 13;

export type Suit = (typeof SUITS)[number];
type RankLetter = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K';
export type Card = `${RankLetter}${Suit}`;

/** A face-down or stock card that the log does not know. */
export const UNKNOWN = '??';
export type Face = Card | typeof UNKNOWN;

export const SUIT_SYMBOLS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
export const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANK_NAMES = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');

/** Searches ask for ranks more than for anything else, so each is looked up by its letter's code. */
const RANK_BY_CODE = Uint8Array.from({ length: 128 }, (_, code) => RANKS.indexOf(String.fromCharCode(code)) + 1);

/** 1 for an Ace, up to 13 for a King. */
export const rankOf = (card: Card): number => RANK_BY_CODE[card.charCodeAt(0)];
export const suitOf = (card: Card): Suit => card.charAt(1) as Suit;
export const isRed = (card: Card): boolean => card[1] === 'H' || card[1] === 'D';
export const makeCard = (rank: number, suit: Suit): Card => `${RANKS.charAt(rank - 1)}${suit}` as Card;

export const rankLabel = (rank: number): string => (rank === 10 ? '10' : RANKS.charAt(rank - 1));
export const rankName = (rank: number): string => RANK_NAMES[rank - 1];

/** As players read it: `10♥`. */
export const cardLabel = (card: Card): string => rankLabel(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];

/** As a screen reader says it: `Ten of hearts`. */
export const cardName = (card: Card): string => `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;

/** A short run in full, a long one by its ends. */
export function runLabel(cards: readonly Card[]): string {
  if (cards.length <= 4) return cards.map(cardLabel).join(' ');
  return `${cardLabel(cards[0])} to ${cardLabel(cards[cards.length - 1])}`;
}
