// A table as other programs save it: piles of cards, each listed from its bottom card.
import { type Card, suitOf } from '../../rules/card';
import type { Setup } from '../../rules/setup';

export type SavedPile = { card: Card; up: boolean }[];

const cardsIn = (pile: SavedPile): Card[] => pile.map(({ card }) => card);

export const setupOf = (columns: SavedPile[], stock: SavedPile, foundations: SavedPile[] = []): Setup => ({
  columns: columns.map((pile) => {
    const down = pile.findLastIndex(({ up }) => !up) + 1;
    return { down: cardsIn(pile.slice(0, down)), up: cardsIn(pile.slice(down)) };
  }),
  stock: cardsIn(stock).reverse(),
  collected: foundations.flatMap((pile) => (pile.length > 0 ? suitOf(pile[0].card) : [])),
});
