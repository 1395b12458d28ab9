// Some records give two tables and leave out the moves between them: a KPat state that holds several, or a carry
// that a player wrote as one. This finds a short line of legal moves from the first table to the second.
import { sum } from '../base/numbers';
import type { Face } from '../rules/card';
import { legalMoves } from '../rules/legal';
import type { Move } from '../rules/move';
import type { MoveResult } from '../rules/play';
import { cardsOf, type Position } from '../rules/position';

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
    const goalKey = keyOf(goal);
    const goalFootings = footingsOf(goal);
    const met = new Set([keyOf(cardOrderOf(start))]);
    if (met.has(goalKey)) return [];
    // The tables still to try, in a list for each estimate of their whole line's length.
    const waiting: { position: Position; line: Move[] }[][] = [[{ position: start, line: [] }]];
    for (let tried = 0; tried < MOST_TABLES_A_SEARCH && this.tablesLeft > 0; tried++) {
      this.tablesLeft--;
      const nearest = waiting.find((tables) => tables?.length > 0)?.shift();
      if (!nearest) break;
      for (const move of legalMoves(nearest.position)) {
        const { position } = make(nearest.position, move);
        const order = cardOrderOf(position);
        const key = keyOf(order);
        const line = [...nearest.line, move];
        if (key === goalKey) return line;
        if (met.has(key) || order.stock < goal.stock || order.sets > goal.sets) continue;
        met.add(key);
        const estimate = line.length + GREED * movesAtLeast(order, goal, goalFootings);
        waiting[estimate] ??= [];
        waiting[estimate].push({ position, line });
      }
    }
    return undefined;
  }
}
