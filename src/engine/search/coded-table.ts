// Cards as the kernel's codes, and a table made of them.
import { type Card, rankOf, SET_SIZE } from '../../rules/card';
import { cardsOf, type Position } from '../../rules/position';
import type { Lift } from '../../rules/variant';
import { COLOUR_BITS, RANK_BITS, SUIT_BITS, SUIT_STRIDE } from '../kernel/codes';

/** What the kernel searches: face-up cards as codes, and mere counts of the rest. */
export interface CodedTable {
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

/** Two cards lift together when their codes agree in these bits. */
export const LIFT_BITS: Record<Lift, number> = { suit: SUIT_BITS, colour: COLOUR_BITS, any: 0 };

const SUIT_ORDER = 'CSHD';
const ACE = 0;
const KING = SET_SIZE - 1;

export const codeOf = (card: Card): number => SUIT_ORDER.indexOf(card.charAt(1)) * SUIT_STRIDE + rankOf(card) - 1;

/** From 0 for an Ace. */
export const rankIn = (code: number): number => code & RANK_BITS;

export const liesOn = (parent: number, child: number, wraps: boolean): boolean =>
  rankIn(parent) === rankIn(child) + 1 || (wraps && rankIn(parent) === ACE && rankIn(child) === KING);

export const liesOnOwnSuit = (parent: number, child: number, wraps: boolean): boolean =>
  ((parent ^ child) & SUIT_BITS) === 0 && liesOn(parent, child, wraps);

export function codedTableOf({ rules, columns, stock, collected }: Position): CodedTable {
  const up = columns.map((column) => cardsOf(column.up).map(codeOf));
  const covered = new Array<number>(SET_SIZE).fill(rules.packs * 4 - collected.length);
  for (const code of up.flat()) covered[rankIn(code)]--;
  return { hidden: columns.map((column) => column.down.length), up, stock: stock.length, covered };
}

export const isClear = (table: CodedTable): boolean =>
  table.stock === 0 && table.up.every((cards) => cards.length === 0);
