// How two tables differ by the method's count, with the cards and columns that show it.
import { changesBetween, columnsWith, termsOf } from '../method/count';
import type { Weights } from '../method/method';
import type { TermId } from '../method/terms';
import { rankOf } from '../rules/card';
import { showingCards, turningColumns } from '../rules/counts';
import { joinsBeyond } from '../rules/effect';
import type { FaceUp, Position } from '../rules/position';
import { type Join, offSuitJoinsOf, runsOf, suitJoinsOf } from '../rules/run';

export type CountName = Exclude<TermId, 'first-gap'> | 'turns' | 'sets';

/** Something that one table has more of than another. */
export interface Lead {
  readonly name: CountName;
  readonly more: number;
  readonly fewer: number;
  /** What it is worth by the count. */
  readonly points: number;
  /** Where the table has it, and the other has not. */
  readonly columns: readonly number[];
  readonly cards: readonly FaceUp[];
  readonly joins: readonly Join[];
}

/** One card of each rank that only this table shows, highest first. */
function ranksOnlyIn(table: Position, other: Position): FaceUp[] {
  const byRank = new Map(showingCards(table).map((piece) => [rankOf(piece.card), piece]));
  for (const { card } of showingCards(other)) byRank.delete(rankOf(card));
  return [...byRank.values()].sort((a, b) => rankOf(b.card) - rankOf(a.card));
}

function placeOf(term: TermId, table: Position, other: Position): Pick<Lead, 'columns' | 'cards' | 'joins'> {
  if (term === 'ranks-showing') return { columns: [], cards: ranksOnlyIn(table, other), joins: [] };
  if (term === 'suit-joins' || term === 'off-suit-joins') {
    const joinsOn = term === 'suit-joins' ? suitJoinsOf : offSuitJoinsOf;
    const joins = joinsBeyond(joinsOn(table), joinsOn(other));
    return { columns: [], cards: joins.flatMap(({ parent, child }) => [parent, child]), joins };
  }
  const [own, theirs] = [columnsWith(table, term), columnsWith(other, term)];
  const columns = [...own.keys()].filter((column) => own[column] > theirs[column]);
  return {
    columns,
    cards: columns.flatMap((column) => runsOf(table.rules, table.columns[column].up).at(-1) ?? []),
    joins: [],
  };
}

/** What `table` has more of than `other`, weightiest first. A set, and a turn where the other has none, outweigh any sum. */
export function leadsOf(table: Position, other: Position, weights: Weights): Lead[] {
  const turns = [turningColumns(table), turningColumns(other)];
  const nowhere = { columns: [], cards: [], joins: [], points: Infinity };
  const aims: Lead[] = [
    { name: 'sets', more: table.collected.length, fewer: other.collected.length, ...nowhere },
    { name: 'turns', more: turns[0].length, fewer: turns[1].length, ...nowhere, columns: turns[0] },
  ];
  const changes = changesBetween(other, table, weights).filter(({ points }) => points > 0);
  const forFirstGap = changes.find(({ term }) => term === 'first-gap')?.points ?? 0;
  const terms = changes.flatMap(({ term, count, points }): Lead[] => {
    if (term === 'first-gap') return [];
    const [{ count: more }] = termsOf(table, { [term]: 1 });
    const whole = term === 'gaps' ? points + forFirstGap : points;
    return [{ name: term, more, fewer: more - count, points: whole, ...placeOf(term, table, other) }];
  });
  return [...aims.filter(({ more, fewer }) => more > fewer), ...terms.sort((a, b) => b.points - a.points)];
}
