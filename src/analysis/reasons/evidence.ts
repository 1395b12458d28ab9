// Points to where a count lies on the table, so that a reason can name cards and a board can light them.
import { rankOf } from '../../rules/card';
import {
  clearColumns,
  type CountName,
  lastHiddenColumns,
  longestSuit,
  readyColumns,
  showingCards,
  sureTurnColumns,
  turningColumns,
} from '../../rules/counts';
import { joinsBeyond } from '../../rules/effect';
import { emptyColumns, type FaceUp, type Position } from '../../rules/position';
import { fits, type Join, offSuitJoinsOf, suitJoinsOf } from '../../rules/run';

/** What one table has that another has not. */
export interface Evidence {
  readonly columns: readonly number[];
  readonly cards: readonly FaceUp[];
  /** Neighbours, whether or not they make a run. */
  readonly pairs: readonly Join[];
}

type Finder = (table: Position, other: Position) => Partial<Evidence>;

const columnsOnlyIn =
  (find: (position: Position) => number[]): Finder =>
  (table, other) => {
    const theirs = find(other);
    const columns = find(table).filter((column) => !theirs.includes(column));
    return { columns, cards: columns.flatMap((column) => table.columns[column].up) };
  };

const pairsOnlyIn =
  (find: (position: Position) => Join[]): Finder =>
  (table, other) => {
    const pairs = joinsBeyond(find(table), find(other));
    return { pairs, cards: pairs.flatMap(({ parent, child }) => [parent, child]) };
  };

/** One card of each rank that only this table shows, highest first. */
const ranksOnlyIn: Finder = (table, other) => {
  const byRank = new Map(showingCards(table).map((piece) => [rankOf(piece.card), piece]));
  for (const { card } of showingCards(other)) byRank.delete(rankOf(card));
  return { cards: [...byRank.values()].sort((a, b) => rankOf(b.card) - rankOf(a.card)) };
};

const breaksOf = ({ rules, columns }: Position): Join[] =>
  columns.flatMap(({ up }, column) =>
    up
      .slice(1)
      .map((child, index) => ({ column, parent: up[index], child, suited: false }))
      .filter(({ parent, child }) => !fits(rules, parent.card, child.card)),
  );

const FINDERS: Record<CountName, Finder> = {
  turns: columnsOnlyIn(turningColumns),
  gaps: columnsOnlyIn(emptyColumns),
  sets: () => ({}),
  'suit-joins': pairsOnlyIn(suitJoinsOf),
  'ranks-showing': ranksOnlyIn,
  'sure-turns': columnsOnlyIn(sureTurnColumns),
  'clear-columns': columnsOnlyIn(clearColumns),
  'ready-columns': columnsOnlyIn(readyColumns),
  'last-hidden': columnsOnlyIn(lastHiddenColumns),
  'cards-under': columnsOnlyIn(turningColumns),
  breaks: pairsOnlyIn(breaksOf),
  'off-suit-joins': pairsOnlyIn(offSuitJoinsOf),
  'longest-suit': (table) => ({ cards: longestSuit(table) }),
  'hidden-cards': (table, other) => ({
    columns: table.columns.flatMap(({ down }, at) => (down.length > other.columns[at].down.length ? [at] : [])),
  }),
  'next-card': ranksOnlyIn,
};

export const evidenceOf = (name: CountName, table: Position, other: Position): Evidence => ({
  columns: [],
  cards: [],
  pairs: [],
  ...FINDERS[name](table, other),
});
