// A table's count: its terms, times their weights. It is taken before any new card shows.
import { sum } from '../base/numbers';
import type { Position } from '../rules/position';
import type { Rules } from '../rules/variant';
import { methodFor, type Weights } from './method';
import { Pile, type Scoring } from './pile';
import { type TermId, TERMS } from './terms';

/** Counts tables by one set of weights. */
export class Counter implements Scoring {
  readonly rules: Rules;
  private readonly forSet: number;
  private readonly inPiles;
  private readonly onTables;

  constructor(rules: Rules, weights: Weights) {
    const terms = Object.entries(weights).map(([id, weight]) => ({ term: TERMS[id as TermId], weight }));
    this.rules = rules;
    this.forSet = sum(terms.map(({ term, weight }) => weight * (term.inSet ?? 0)));
    this.inPiles = terms.flatMap(({ term: { inPile }, weight }) => (inPile ? { inPile, weight } : []));
    this.onTables = terms.flatMap(({ term: { onTable }, weight }) => (onTable ? { onTable, weight } : []));
  }

  pilesOf({ columns }: Position): Pile[] {
    return columns.map((column) => Pile.of(this, column));
  }

  pointsIn(pile: Pile): number {
    let points = 0;
    for (const { inPile, weight } of this.inPiles) points += weight * inPile(pile, this.rules);
    return points;
  }

  count(piles: readonly Pile[], sets: number): number {
    let points = sets * this.forSet;
    for (const pile of piles) points += pile.points;
    for (const { onTable, weight } of this.onTables) points += weight * onTable(piles, this.rules);
    return points;
  }
}

/** By default the method's count for this game. Only the difference between two tables of one game means anything. */
export function countOf(position: Position, weights = methodFor(position.rules).count): number {
  const counter = new Counter(position.rules, weights);
  return counter.count(counter.pilesOf(position), position.collected.length);
}

export interface TermCount {
  readonly term: TermId;
  readonly count: number;
  readonly points: number;
}

/** The count, term by term. */
export const termsOf = (position: Position, weights = methodFor(position.rules).count): TermCount[] =>
  Object.entries(weights).map(([term, weight]) => {
    const count = countOf(position, { [term]: 1 });
    return { term: term as TermId, count, points: count * weight };
  });

/** What `after` has more or less of than `before`, weightiest first. */
export function changesBetween(before: Position, after: Position, weights?: Weights): TermCount[] {
  const old = termsOf(before, weights);
  return termsOf(after, weights)
    .map(({ term, count, points }, at) => ({ term, count: count - old[at].count, points: points - old[at].points }))
    .filter(({ count }) => count !== 0)
    .sort((a, b) => Math.abs(b.points) - Math.abs(a.points));
}
