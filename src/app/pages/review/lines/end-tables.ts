// The two tables that a mark is about: where the player's line ended, and where the better one would have.
import type { CountCompared, Why } from '../../../../analysis/types';
import { readLine } from '../../../../formats/read-line';
import { movesIn, previewAll } from '../../../../rules/play';
import type { Position } from '../../../../rules/position';
import type { Marks } from '../../../board/marks';

export type Side = 'played' | 'better';

export const SIDES: readonly { value: Side; label: string }[] = [
  { value: 'played', label: 'As played' },
  { value: 'better', label: 'Better line' },
];

export interface CountRow extends CountCompared {
  /** The reason rests on this count. */
  readonly matters: boolean;
}

export interface EndTables extends Record<Side, { readonly table: Position; readonly marks: Marks }> {
  readonly counts: readonly CountRow[];
}

/** Each face-up card, and what it lies on: the card beneath it, or else its column. */
function placesOf({ columns }: Position): Map<number, string> {
  const places = columns.flatMap(({ up }, column) =>
    up.map(({ id }, index) => [id, index > 0 ? `card ${up[index - 1].id}` : `column ${column}`] as const),
  );
  return new Map(places);
}

/** The cards of one table that lie on something else on the other. */
function movedCards(table: Position, other: Position): number[] {
  const there = placesOf(other);
  return [...placesOf(table)].flatMap(([id, place]) => (there.get(id) === place ? [] : id));
}

export function endTablesOf(start: Position, why: Why): EndTables {
  const endOf = (written: readonly string[]): Position => previewAll(start, readLine(start, written)).position;
  const tables = { played: endOf(why.played), better: endOf(movesIn(why.steps)) };
  // Where the reason points at no card, all that lies otherwise is lit.
  const namesCards = why.lit.played.cards.length + why.lit.better.cards.length > 0;
  const sideOf = (side: Side, other: Side): EndTables[Side] => ({
    table: tables[side],
    marks: {
      differs: namesCards ? why.lit[side].cards : movedCards(tables[side], tables[other]),
      columns: why.lit[side].columns,
    },
  });
  return {
    played: sideOf('played', 'better'),
    better: sideOf('better', 'played'),
    counts: [...why.counts, ...why.against].map((count) => ({ ...count, matters: why.counts.includes(count) })),
  };
}
