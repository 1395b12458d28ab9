// A table's count: its terms, times their weights. It is taken before any new card shows.
import { sum } from '../base/numbers';
import { codeOf } from '../engine/search/coded-table';
import type { Position } from '../rules/position';
import type { Rules } from '../rules/variant';
import { methodFor, type Weights } from './method';
import { isGap, Pile, type Scoring } from './pile';
import { type Spread, type TermId, TERMS } from './terms';

/** A table, counted. */
export interface Counted extends Spread {
  readonly points: number;
  /** A card is about to turn. */
  readonly turns: boolean;
}

/** Each gap doubles the blocks that can be carried. */
const hasHome = ({ needs, blocks }: Pile, { showing, gaps }: Spread): boolean =>
  (needs & showing) !== 0 && blocks <= 1 << gaps;

/** Counts tables by one set of weights. */
export class Counter implements Scoring {
  readonly rules: Rules;
  private readonly forSet: number;
  private readonly inPiles;
  private readonly withHomes;
  private readonly onTables;
  /** By their face-down cards. Every other pile grows from one of them, and so is made only once. */
  private readonly barePiles: Pile[] = [];

  constructor(rules: Rules, weights: Weights) {
    const terms = Object.entries(weights).map(([id, weight]) => ({ term: TERMS[id as TermId], weight }));
    this.rules = rules;
    this.forSet = sum(terms.map(({ term, weight }) => weight * (term.inSet ?? 0)));
    this.inPiles = terms.flatMap(({ term, weight }) => (term.inPile ? { of: term.inPile, weight } : []));
    this.withHomes = terms.flatMap(({ term, weight }) => (term.withHome ? { of: term.withHome, weight } : []));
    this.onTables = terms.flatMap(({ term, weight }) => (term.onTable ? { of: term.onTable, weight } : []));
  }

  pilesOf({ columns }: Position): Pile[] {
    return columns.map(({ down, up }) => {
      this.barePiles[down.length] ??= Pile.bare(this, down.length);
      return up.reduce((pile, { card }) => pile.with(codeOf(card)), this.barePiles[down.length]);
    });
  }

  pointsIn(pile: Pile, forHome: boolean): number {
    let points = 0;
    for (const { of, weight } of forHome ? this.withHomes : this.inPiles) points += weight * of(pile);
    return points;
  }

  count(piles: readonly Pile[], sets: number): Counted {
    const table = { piles, gaps: 0, showing: 0, turns: false, points: sets * this.forSet };
    for (let at = 0; at < piles.length; at++) {
      const pile = piles[at];
      table.points += pile.points;
      table.showing |= pile.shows;
      if (isGap(pile)) table.gaps++;
      else if (pile.size === 0) table.turns = true;
    }
    for (let at = 0; at < piles.length; at++) {
      const pile = piles[at];
      if (hasHome(pile, table)) table.points += pile.pointsForHome;
    }
    for (const { of, weight } of this.onTables) table.points += weight * of(table, this.rules);
    return table;
  }
}

/** By default the method's count for this game. Only the difference between two tables of one game means anything. */
export function countOf(position: Position, weights = methodFor(position.rules).count): number {
  const counter = new Counter(position.rules, weights);
  return counter.count(counter.pilesOf(position), position.collected.length).points;
}

/** How many of a term each column has. */
export function columnsWith(position: Position, term: TermId): number[] {
  const counter = new Counter(position.rules, { [term]: 1 });
  const table = counter.count(counter.pilesOf(position), 0);
  return table.piles.map((pile) => pile.points + (hasHome(pile, table) ? pile.pointsForHome : 0));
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
