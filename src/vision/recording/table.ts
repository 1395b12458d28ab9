// A table whose pieces have no names yet. The rules move them, and say what each move proves of their ranks and suits.
import { type Card, type Face, SET_SIZE, UNKNOWN } from '../../rules/card';
import type { Action, Move } from '../../rules/move';
import { playUnchecked } from '../../rules/play';
import { cardsLifted, idsOf, type Position, topOf } from '../../rules/position';
import { fromSetup, type Setup } from '../../rules/setup';
import type { Rules } from '../../rules/variant';
import type { Tie } from './ranks';

/** How many cards lie where, when a game is first seen. */
export interface Start {
  /** The games that it may be of, which differ only in their suits. */
  readonly games: readonly Rules[];
  readonly columns: readonly { readonly down: number; readonly up: number }[];
  readonly stock: number;
  readonly sets: number;
  /** Entries of the `Unsure` tag. */
  readonly unsure: readonly string[];
}

export interface Table {
  readonly position: Position;
  /** What an undo would take back. */
  readonly last?: { readonly move: Move; readonly before: Table; readonly shown: readonly number[] };
}

const NAMELESS: Card = 'KS';

/** Pieces are numbered as `fromSetup` does it. */
export function setupOf({ columns, stock }: Start, nameOf: (piece: number) => Card): Omit<Setup, 'collected'> {
  const unknown = (count: number): Face[] => new Array<Face>(count).fill(UNKNOWN);
  let next = 0;
  return {
    columns: columns.map(({ down, up }) => {
      next += down;
      return { down: unknown(down), up: unknown(up).map(() => nameOf(next++)) };
    }),
    stock: unknown(stock),
  };
}

/** A set may rest on the table before it leaves, so its leaving is a move of its own. */
export const tableAt = (start: Start): Table => ({
  position: fromSetup({ ...start.games[0], collect: 'manual' }, { ...setupOf(start, () => NAMELESS), collected: [] }),
});

export function after(table: Table, action: Action): Table {
  if (action.kind === 'undo') return table.last?.before ?? table;
  const { position, shown } = playUnchecked(table.position, action, () => NAMELESS);
  return { position, last: { move: action, before: table, shown: idsOf(shown) } };
}

const neighbours = (pieces: readonly number[]): Tie[] => pieces.slice(1).map((piece, at) => [pieces[at], piece]);

/** The neighbours among the pieces that an action takes up. */
export const takenTogether = (position: Position, action: Action): Tie[] =>
  neighbours(
    idsOf(
      action.kind === 'collect' ? position.columns[action.column].up.slice(-SET_SIZE) : cardsLifted(position, action),
    ),
  );

export function tiesMade(position: Position, action: Action): Tie[] {
  const together = takenTogether(position, action);
  const home = action.kind === 'shift' && topOf(position.columns[action.to]);
  return home ? [[home.id, cardsLifted(position, action)[0].id], ...together] : together;
}
