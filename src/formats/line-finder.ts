// Some records give two tables and leave out the moves between them: a KPat state that holds several, or a carry
// that a player wrote as one. This finds a short line of legal moves from the first table to the second.
import { sum } from '../base/numbers';
import type { Face } from '../rules/card';
import type { Move } from '../rules/move';
import type { MoveResult } from '../rules/play';
import { cardsOf, type Position } from '../rules/position';
import { movesOn, type Option, search, singleMoves } from '../rules/search';

/** A table by the order of its cards alone, whichever way up they lie. */
export interface CardOrder {
  readonly columns: readonly (readonly Face[])[];
  readonly stock: number;
  readonly sets: number;
}

export const cardOrderOf = ({ columns, stock, collected }: Position): CardOrder => ({
  columns: columns.map(({ down, up }) => [...cardsOf(down), ...cardsOf(up)]),
  stock: stock.length,
  sets: collected.length,
});

const keyOf = ({ columns }: CardOrder): string => columns.map((cards) => cards.join('')).join();

/** Each card with what it lies on: another card, or the foot of its column. */
const footingsOf = ({ columns }: CardOrder): string[] =>
  columns.flatMap((cards, column) => cards.map((card, index) => `${cards[index - 1] ?? column}${card}`));

/** The fewest moves that could lead to the goal. A move gives one card a new footing, and a deal a whole row. */
function movesAtLeast(order: CardOrder, goal: CardOrder, goalFootings: readonly string[]): number {
  const lacking = new Map<string, number>();
  for (const footing of goalFootings) lacking.set(footing, (lacking.get(footing) ?? 0) + 1);
  for (const footing of footingsOf(order)) lacking.set(footing, Math.max(0, (lacking.get(footing) ?? 0) - 1));
  const toDeal = order.stock - goal.stock;
  const shifts = Math.max(0, sum([...lacking.values()]) - toDeal);
  return shifts + Math.ceil(toDeal / order.columns.length) + goal.sets - order.sets;
}

/** How much more a move still to make counts than one made. Above 1, a line is found sooner but may be longer. */
const GREED = 2;
const MOST_TABLES_A_SEARCH = 1500;

export class LineFinder {
  /** Shared by all of one file's searches, so that no file can make reading slow. */
  private tablesLeft: number;

  constructor(tables = 5000) {
    this.tablesLeft = tables;
  }

  find(start: Position, goal: CardOrder, make: (position: Position, move: Move) => MoveResult): Move[] | undefined {
    const [goalKey, goalFootings] = [keyOf(goal), footingsOf(goal)];
    if (keyOf(cardOrderOf(start)) === goalKey) return [];
    const floor = Math.max(0, this.tablesLeft - MOST_TABLES_A_SEARCH);
    const optionsAt = (position: Position): Option[] => {
      if (this.tablesLeft === floor) return [];
      this.tablesLeft--;
      // The record names every card, so the search goes on past one that shows.
      return singleMoves(position, (table, move) => ({ ...make(table, move), fresh: false }));
    };
    const found = search(
      start,
      optionsAt,
      {
        keyOf: (position) => keyOf(cardOrderOf(position)),
        shortfall({ result }) {
          const order = cardOrderOf(result.position);
          if (keyOf(order) === goalKey) return 0;
          return order.stock < goal.stock || order.sets > goal.sets ? Infinity : 1;
        },
        rank: ({ result, length }) => length + GREED * movesAtLeast(cardOrderOf(result.position), goal, goalFootings),
      },
      {},
    );
    return typeof found === 'string' ? undefined : movesOn(found);
  }
}
