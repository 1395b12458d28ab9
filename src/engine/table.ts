import { type Card, rankOf, SET_SIZE } from '../rules/card';
import { cardsOf, type Position } from '../rules/position';

/** What the kernel searches: face-up cards as codes, and mere counts of the rest. */
export interface Table {
  readonly hidden: readonly number[];
  readonly up: readonly (readonly number[])[];
  readonly stock: number;
  /** How many cards of each rank are face down or in the stock. */
  readonly covered: readonly number[];
}

/** A whole run carried from one column to another. In a swap, `back` cards go the other way. */
export interface RunMove {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly back: number;
}

export const codeOf = (card: Card): number => 'CSHD'.indexOf(card.charAt(1)) * 16 + rankOf(card) - 1;

export function tableOf({ rules, columns, stock, collected }: Position): Table {
  const up = columns.map((column) => cardsOf(column.up).map(codeOf));
  const covered = new Array<number>(SET_SIZE).fill(rules.packs * 4 - collected.length);
  for (const cards of up) for (const code of cards) covered[code & 15]--;
  return { hidden: columns.map((column) => column.down.length), up, stock: stock.length, covered };
}
