import { SET_SIZE, type Suit } from './card';
import { turnedColumns } from './counts';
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

export const hasJoin = (position: Position, join: Join): boolean =>
  joinsOf(position).some((each) => sameJoin(each, join));

/** Twins are the same card to a player, so joins are told apart by their faces. */
export const sameFaces = (a: Join, b: Join): boolean =>
  a.parent.card === b.parent.card && a.child.card === b.child.card;

export const joinsNotIn = (joins: readonly Join[], others: readonly Join[]): Join[] =>
  joins.filter((join) => !others.some((other) => sameJoin(other, join)));

/** The joins of `after` that `before` has no match for. A join that only moved to twin cards is not among them. */
export function joinsBeyond(after: readonly Join[], before: readonly Join[]): Join[] {
  const gone = joinsNotIn(before, after);
  return joinsNotIn(after, before).filter((join) => {
    const twin = gone.findIndex((old) => sameFaces(old, join));
    if (twin >= 0) gone.splice(twin, 1);
    return twin < 0;
  });
}

/** It makes this join, perhaps with twin cards. */
export const makesJoin = ({ made }: Effect, join: Join): boolean => made.some((each) => sameFaces(each, join));

export function effectOf(start: Position, moves: readonly Move[]): Effect {
  const end = previewAll(start, moves).position;
  const [before, after] = [joinsOf(start), joinsOf(end)];
  const suited = (joins: Join[]): number => joins.filter((join) => join.suited).length;
  const sets = end.collected.slice(start.collected.length);
  return {
    end,
    turns: turnedColumns(start, end),
    deals: moves.filter((move) => move.kind === 'deal').length,
    sets,
    wins: isWon(end),
    made: joinsNotIn(after, before),
    broken: joinsNotIn(before, after),
    suitJoins: suited(after) + (SET_SIZE - 1) * sets.length - suited(before),
    gapsBefore: emptyColumns(start),
    gapsAfter: emptyColumns(end),
  };
}
