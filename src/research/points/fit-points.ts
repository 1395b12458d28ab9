// Fits a point count to the engine: least squares on the differences between two plans from one table.
import { sum } from '../../base/numbers';
import { COUNT_NAMES } from '../../rules/counts';
import { pointsFor, type PointTable } from '../../rules/points';
import type { RatedEnd } from './rated-ends.job';

type Term = keyof PointTable;

/** The counts to fit, each with the only sign that a player could be taught: 1 for good, −1 for bad. */
export type Signs = Partial<Record<Term, 1 | -1>>;

export type PlanPair = readonly [RatedEnd, RatedEnd];

const SWEEPS = 500;
/** Two plans clearly differ when the engine puts this much win chance between them. */
const CLEAR_LEAD = 0.03;

export const pairsIn = (decisions: readonly (readonly RatedEnd[])[]): PlanPair[] =>
  decisions.flatMap((ends) =>
    ends.flatMap((one, index) => ends.slice(index + 1).map((other): PlanPair => [one, other])),
  );

function amountOf(term: Term, { counts }: RatedEnd): number {
  if (term === 'further-gaps') return Math.max(0, counts.gaps - 1);
  return term === 'gaps' ? Math.min(1, counts.gaps) : counts[term];
}

/** Each count's worth in log-odds. It solves for one weight at a time, which makes it easy to hold each to its sign. */
export function fitWeights(pairs: readonly PlanPair[], signs: Signs): PointTable {
  const terms = Object.keys(signs) as Term[];
  const differences = terms.map((term) => pairs.map(([one, other]) => amountOf(term, one) - amountOf(term, other)));
  const leads = pairs.map(([one, other]) => one.value - other.value);
  const dot = (a: readonly number[], b: readonly number[]): number => sum(a.map((value, index) => value * b[index]));
  const products = differences.map((a) => differences.map((b) => dot(a, b)));
  const targets = differences.map((column) => dot(column, leads));
  const weights = terms.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    terms.forEach((term, index) => {
      const weight = weights[index] + (targets[index] - dot(products[index], weights)) / (products[index][index] || 1);
      weights[index] = Math.sign(weight) === signs[term] ? weight : 0;
    });
  }
  return Object.fromEntries(terms.map((term, index) => [term, weights[index]]));
}

/** Weights in points that a player can add up: halves below three, and whole numbers from there. */
export function inPoints(weights: PointTable, logOddsPerPoint: number): PointTable {
  const rounded = Object.entries(weights).map(([term, weight]) => {
    const points = weight / logOddsPerPoint;
    return [term, Math.abs(points) < 3 ? Math.round(points * 2) / 2 : Math.round(points)] as const;
  });
  return Object.fromEntries(rounded.filter(([, points]) => points !== 0));
}

/** Of the pairs that clearly differ, the share in which the count prefers the same plan. A tie counts against it. */
export function agreementOf(table: PointTable, pairs: readonly PlanPair[]): { share: number; pairs: number } {
  const pointsOf = ({ counts }: RatedEnd): number =>
    sum(COUNT_NAMES.map((name) => pointsFor(table, name, counts[name])));
  const clear = pairs.filter(([one, other]) => Math.abs(one.chance - other.chance) >= CLEAR_LEAD);
  const agreed = clear.filter(([one, other]) => (pointsOf(one) - pointsOf(other)) * (one.chance - other.chance) > 0);
  return { share: Number((agreed.length / clear.length).toFixed(3)), pairs: clear.length };
}
