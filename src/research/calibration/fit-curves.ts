// Fits a variant's curves by logistic regression. The unknowns are changes to the network's own value: one at each
// knot, which all stages share, and then a shift and a tilt for each stage.
import { solve } from 'ml-matrix';
import { range, sum } from '../../base/numbers';
import { sigmoid } from '../../engine/chance';
import { type Curve, KNOTS, placeAmongKnots } from '../../engine/network/curves';
import { STAGES } from '../../engine/network/shape';
import { rounded } from '../statistics';
import type { ForecastGame } from './forecast-game.job';
import { type CalibrationTarget, targetsOf } from './targets';

const FIRST_SHIFT = KNOTS.length;
const FIRST_TILT = FIRST_SHIFT + STAGES;
const UNKNOWNS = FIRST_TILT + STAGES;

/** The forecasts of a game share one outcome. Against the priors, a game of the usual length counts as this many. */
const FORECASTS_PER_GAME = 4;
// How firmly the priors hold each thing near zero.
const AGAINST_BENDS = 2;
const AGAINST_STAGES_DIFFERING = 4;
const AGAINST_ANY_CHANGE = 0.3;

const MOST_ROUNDS = 50;
const SETTLED_STEP = 1e-3;
const LEAST_SLOPE = 0.2;

/** A weighted sum of unknowns. */
type Terms = [unknown: number, factor: number][];

function termsOf(stage: number, value: number): Terms {
  const { knot, share } = placeAmongKnots(value);
  return [
    [knot, 1 - share],
    [knot + 1, share],
    [FIRST_SHIFT + stage, 1],
    [FIRST_TILT + stage, value],
  ];
}

function bendAt(knot: number): Terms {
  const left = AGAINST_BENDS / (KNOTS[knot] - KNOTS[knot - 1]);
  const right = AGAINST_BENDS / (KNOTS[knot + 1] - KNOTS[knot]);
  return [
    [knot - 1, left],
    [knot, -left - right],
    [knot + 1, right],
  ];
}

/** These sums should be near zero, so that a table unlike any in the games keeps the network's value. */
const PRIORS: Terms[] = [
  ...range(1, KNOTS.length - 2).map(bendAt),
  ...range(FIRST_SHIFT, 2 * STAGES).map((unknown): Terms => [[unknown, AGAINST_STAGES_DIFFERING]]),
  ...range(0, KNOTS.length).map((knot): Terms => [[knot, AGAINST_ANY_CHANGE]]),
];

const totalOf = (terms: Terms, unknowns: readonly number[]): number =>
  sum(terms.map(([unknown, factor]) => unknowns[unknown] * factor));

/** One step of Newton's method. */
function stepFrom(unknowns: readonly number[], targets: readonly CalibrationTarget[], weight: number): number[] {
  const curvatures = unknowns.map(() => unknowns.map(() => 0));
  const pulls = unknowns.map(() => [0]);
  const add = (terms: Terms, pull: number, curvature: number): void => {
    for (const [row, rowFactor] of terms) {
      pulls[row][0] += rowFactor * pull;
      for (const [column, columnFactor] of terms) curvatures[row][column] += rowFactor * columnFactor * curvature;
    }
  };
  for (const { stage, value, result } of targets) {
    const terms = termsOf(stage, value);
    const chance = sigmoid(value + totalOf(terms, unknowns));
    add(terms, weight * (result - chance), weight * chance * (1 - chance));
  }
  for (const terms of PRIORS) add(terms, -totalOf(terms, unknowns), 1);
  return solve(curvatures, pulls).to1DArray();
}

/** Works outwards from the middle, where most forecasts are, so that a better table never gets a lower chance. */
function rising(fitted: Curve): Curve {
  const curve = [...fitted];
  const middle = KNOTS.indexOf(0);
  for (let at = middle + 1; at < curve.length; at++)
    curve[at] = Math.max(curve[at], curve[at - 1] + LEAST_SLOPE * (KNOTS[at] - KNOTS[at - 1]));
  for (let at = middle - 1; at >= 0; at--)
    curve[at] = Math.min(curve[at], curve[at + 1] - LEAST_SLOPE * (KNOTS[at + 1] - KNOTS[at]));
  return curve;
}

/** A curve for each stage. */
export function fitCurves(games: readonly ForecastGame[]): Curve[] {
  const targets = targetsOf(games).flat();
  const weight = Math.min(1, (FORECASTS_PER_GAME * games.length) / targets.length);
  const unknowns = new Array<number>(UNKNOWNS).fill(0);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const steps = stepFrom(unknowns, targets, weight);
    const largest = Math.max(...steps.map(Math.abs));
    // Where nearly every game is won, a full step overshoots and never comes back.
    for (const [at, step] of steps.entries()) unknowns[at] += step / Math.max(1, largest);
    if (largest <= SETTLED_STEP) break;
  }
  return range(0, STAGES).map((stage) => {
    const curve = rising(KNOTS.map((value) => value + totalOf(termsOf(stage, value), unknowns)));
    return curve.map((logOdds) => rounded(logOdds, 3));
  });
}
