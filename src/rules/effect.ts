import { SET_SIZE, type Suit } from './card';
import type { Move } from './move';
import { previewAll } from './play';
import { emptyColumns, isWon, type Position } from './position';
import { type Join, joinsOf } from './run';

/** What a line of moves does, found by playing it. */
export interface Effect {
  /** The table at the end, before any unseen card shows. */
  readonly end: Position;
  /** Columns that end with fewer face-down cards, or with one about to turn. */
  readonly turns: readonly number[];
  readonly deals: number;
  readonly sets: readonly Suit[];
  readonly wins: boolean;
  readonly made: readonly Join[];
  readonly broken: readonly Join[];
  /** Suit joins gained in all, those in collected sets too. */
  readonly suitJoins: number;
  readonly gapsBefore: readonly number[];
  readonly gapsAfter: readonly number[];
}

export const sameJoin = (a: Join, b: Join): boolean => a.parent.id === b.parent.id && a.child.id === b.child.id;

export function effectOf(start: Position, moves: readonly Move[]): Effect {
  const end = previewAll(start, moves).position;
  const [before, after] = [joinsOf(start), joinsOf(end)];
  const suited = (joins: Join[]): number => joins.filter((join) => join.suited).length;
  const sets = end.collected.slice(start.collected.length);
  const stillDown = (index: number): number =>
    end.columns[index].down.length - Number(end.columns[index].up.length === 0);
  return {
    end,
    turns: start.columns.flatMap(({ down }, index) =>
      down.length > 0 && stillDown(index) < down.length ? [index] : [],
    ),
    deals: moves.filter((move) => move.kind === 'deal').length,
    sets,
    wins: isWon(end),
    made: after.filter((join) => !before.some((old) => sameJoin(old, join))),
    broken: before.filter((join) => !after.some((kept) => sameJoin(kept, join))),
    suitJoins: suited(after) + (SET_SIZE - 1) * sets.length - suited(before),
    gapsBefore: emptyColumns(start),
    gapsAfter: emptyColumns(end),
  };
}
