import { type Random, shuffled } from '../../base/random';
import { type Card, SET_SIZE } from '../../rules/card';
import { cardsOf, type Piece, type Position } from '../../rules/position';
import type { Rules } from '../../rules/variant';
import { type CodedTable, codedTableOf, codeOf, liesOnOwnSuit, rankIn, type RunMove } from './coded-table';

/** A coded table with its covered cards, light enough for self-play and the solver. A searcher reads only the table. */
export interface World extends CodedTable {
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
  return { ...codedTableOf(position), rules: position.rules, down, deck: codes(position.stock) };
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
  const byRank = unseen.toSorted((a, b) => rankIn(a) - rankIn(b) || a - b);
  const offset = pick(1000) / 1000;
  return Array.from({ length: count }, (_, guess) => {
    const place = Math.floor(((guess + offset) * byRank.length) / count);
    const next = byRank[place];
    const later = mayDeal ? shuffled(byRank.toSpliced(place, 1), pick) : [];
    const down = table.hidden.map((hidden) => new Array<number>(hidden).fill(next));
    return { ...table, down, deck: [next, ...later].slice(0, table.stock) };
  });
}

function withoutSets(up: readonly number[], wraps: boolean): readonly number[] {
  if (up.length < SET_SIZE) return up;
  for (let at = up.length - 1; at > up.length - SET_SIZE; at--)
    if (!liesOnOwnSuit(up[at - 1], up[at], wraps)) return up;
  return withoutSets(up.slice(0, -SET_SIZE), wraps);
}

/** Makes the run moves, then deals if asked to, then turns what is uncovered. */
export function advance(world: World, runMoves: readonly RunMove[], deal: boolean): World {
  const { rules, down, deck } = world;
  const up = [...world.up];
  const hidden = [...world.hidden];
  const covered = [...world.covered];
  let { stock } = world;
  const show = (column: number, code: number): void => {
    up[column] = withoutSets([...up[column], code], rules.wraps);
    covered[rankIn(code)]--;
  };
  const dealOn = (column: number): void => {
    show(column, deck[deck.length - stock]);
    stock--;
  };

  for (const { from, to, count, back } of runMoves) {
    const [source, target] = [up[from], up[to]];
    up[from] = withoutSets(source.slice(0, -count).concat(target.slice(target.length - back)), rules.wraps);
    up[to] = withoutSets(target.slice(0, target.length - back).concat(source.slice(-count)), rules.wraps);
  }
  if (deal) {
    for (let column = 0; column < up.length && stock > 0; column++)
      if (!rules.dealSkipsEmpty || up[column].length > 0) dealOn(column);
    const everyColumnWasSkipped = stock === world.stock;
    if (everyColumnWasSkipped) dealOn(0);
  }
  for (let column = 0; column < up.length; column++) {
    if (up[column].length > 0 || hidden[column] === 0) continue;
    hidden[column]--;
    show(column, down[column][hidden[column]]);
  }
  return { rules, down, deck, up, hidden, covered, stock };
}
