import { type Card, SET_SIZE } from '../rules/card';
import { cardsOf, type Piece, type Position } from '../rules/position';
import { type Random, shuffled } from '../base/random';
import type { Rules } from '../rules/variant';
import { codeOf, type RunMove, type Table, tableOf } from './table';

/** A table with its covered cards, light enough for self-play and the solver. A searcher reads only the table. */
export interface World extends Table {
  readonly rules: Rules;
  /** Each column's face-down cards at the start, of which the first `hidden` remain. */
  readonly down: readonly (readonly number[])[];
  /** The stock at the start, of which the last `stock` cards remain. */
  readonly deck: readonly number[];
}

/** The position must have no `??`. */
export function worldOf(position: Position): World {
  const codes = (pieces: readonly Piece[]): number[] => (cardsOf(pieces) as Card[]).map(codeOf);
  const down = position.columns.map((column) => codes(column.down));
  return { ...tableOf(position), rules: position.rules, down, deck: codes(position.stock) };
}

/**
 * Worlds that are good for one stretch, in which the next card to turn runs evenly through the unseen cards. The stock
 * is shuffled only if it may be dealt.
 */
export function guessedWorlds(
  table: Omit<World, 'down' | 'deck'>,
  unseen: readonly number[],
  count: number,
  pick: Random,
  mayDeal = true,
): World[] {
  const sorted = unseen.toSorted((a, b) => (a & 15) - (b & 15) || a - b);
  const offset = pick(1000) / 1000;
  return Array.from({ length: count }, (_, index) => {
    const first = Math.floor(((index + offset) * sorted.length) / count);
    const cards = [sorted[first], ...(mayDeal ? shuffled(sorted.toSpliced(first, 1), pick) : [])];
    const down = table.hidden.map((hidden) => new Array<number>(hidden).fill(cards[0]));
    return { ...table, down, deck: cards.slice(0, table.stock) };
  });
}

export const liesOn = (parent: number, child: number, wraps: boolean): boolean =>
  (parent & 15) === (child & 15) + 1 || (wraps && (parent & 15) === 0 && (child & 15) === 12);

export const liesOnOwnSuit = (parent: number, child: number, wraps: boolean): boolean =>
  (parent ^ child) < 16 && liesOn(parent, child, wraps);

function withoutSets(up: readonly number[], wraps: boolean): readonly number[] {
  if (up.length < SET_SIZE) return up;
  for (let at = up.length - 1; at > up.length - SET_SIZE; at--)
    if (!liesOnOwnSuit(up[at - 1], up[at], wraps)) return up;
  return withoutSets(up.slice(0, -SET_SIZE), wraps);
}

/** Makes the leaps, then deals if asked to, then turns what is uncovered. */
export function advance(world: World, leaps: readonly RunMove[], deal: boolean): World {
  const { rules, down, deck } = world;
  const [up, hidden, covered] = [[...world.up], [...world.hidden], [...world.covered]];
  let { stock } = world;
  for (const { from, to, count, back } of leaps) {
    const [source, target] = [up[from], up[to]];
    up[from] = withoutSets(source.slice(0, -count).concat(target.slice(target.length - back)), rules.wraps);
    up[to] = withoutSets(target.slice(0, target.length - back).concat(source.slice(-count)), rules.wraps);
  }
  const show = (column: number, code: number): void => {
    up[column] = withoutSets([...up[column], code], rules.wraps);
    covered[code & 15]--;
  };
  for (let column = 0; deal && column < up.length && stock > 0; column++) {
    if (!rules.dealSkipsEmpty || up[column].length > 0) show(column, deck[deck.length - stock--]);
  }
  if (deal && stock === world.stock) show(0, deck[deck.length - stock--]);
  for (let column = 0; column < up.length; column++) {
    if (up[column].length === 0 && hidden[column] > 0) show(column, down[column][--hidden[column]]);
  }
  return { rules, down, deck, up, hidden, covered, stock };
}

export const isClear = (table: Table): boolean => table.stock === 0 && table.up.every((cards) => cards.length === 0);
