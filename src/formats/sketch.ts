import { cardLabel } from '../rules/card';
import { cardsOf, type Position } from '../rules/position';
import type { VariantId } from '../rules/variant';

/** A position as a person enters it. Nothing in it has been checked, so its cards are plain text. */
export interface Sketch {
  variant: VariantId;
  /** How many cards lie face down, and the face-up ones from the deepest. */
  columns: { down: number; up: string }[];
  /** In cards. */
  stock: number;
  /** One suit for each set that has left. */
  collected: string;
}

export const sketchOf = ({ rules, columns, stock, collected }: Position): Sketch => ({
  variant: rules.variant,
  columns: columns.map(({ down, up }) => ({ down: down.length, up: cardsOf(up).map(cardLabel).join(' ') })),
  stock: stock.length,
  collected: collected.join(' '),
});
