import { sigmoid } from '../engine/chance';
import { KNOTS, placeAmongKnots } from '../engine/network/curves';
import { STAGES } from '../engine/network/shape';
import { VARIANT_IDS } from '../rules/variant';
import type { Batch } from '../jobs/node/batch';
import { type Played } from '../api/engine-game';
import { rounded } from './statistics';
import { ladderGames } from './study/study';
import { range } from '../base/numbers';

const UNKNOWNS = KNOTS.length + 2 * STAGES;
/** The forecasts of a game share one outcome, so each counts for little against the priors. */
const FORECAST_WEIGHT = 0.1;
const LEAST_SLOPE = 0.2;

type Terms = [unknown: number, factor: number][];

/** One curve serves every stage, and each stage shifts and tilts it. */
function termsOf(stage: number, value: number): Terms {
  const { knot, share } = placeAmongKnots(value);
  return [
    [knot, 1 - share],
    [knot + 1, share],
    [KNOTS.length + stage, 1],
    [KNOTS.length + STAGES + stage, value],
  ];
}

/**
 * The unknowns are changes to the network's own value. These combinations of them should be near zero: bends, each
 * stage's own changes, and the changes themselves, so that a table unlike any in the games keeps the network's value.
 */
const PRIORS: Terms[] = [
  ...range(1, KNOTS.length - 2).map((at): Terms => {
    const [left, right] = [2 / (KNOTS[at] - KNOTS[at - 1]), 2 / (KNOTS[at + 1] - KNOTS[at])];
    return [
      [at - 1, left],
      [at, -left - right],
      [at + 1, right],
    ];
  }),
  ...range(KNOTS.length, 2 * STAGES).map((at): Terms => [[at, 4]]),
  ...range(0, KNOTS.length).map((at): Terms => [[at, 0.3]]),
];

/** Gauss–Jordan elimination of a positive definite system, whose rows end with their right-hand side. */
function solved(rows: number[][]): number[] {
  rows.forEach((pivot, at) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at] / pivot[at];
      pivot.forEach((cell, column) => (row[column] -= factor * cell));
    }
  });
  return rows.map((row, at) => row[UNKNOWNS] / row[at]);
}

/** For each stage, the log-odds of a win at each knot: a logistic regression by Newton's method. */
export function fitCurves(games: readonly Played[]): number[][] {
  const samples = games.flatMap(({ won, forecasts }) =>
    forecasts.map(([stage, value]) => ({ won, value, terms: termsOf(stage, value) })),
  );
  const fit = new Array<number>(UNKNOWNS).fill(0);
  const sum = (terms: Terms): number => terms.reduce((so, [at, factor]) => so + fit[at] * factor, 0);
  for (let round = 0, largest = 1; round < 50 && largest > 1e-3; round++) {
    const rows = fit.map(() => new Array<number>(UNKNOWNS + 1).fill(0));
    const add = (terms: Terms, pull: number, curvature: number): void => {
      for (const [row, a] of terms) {
        rows[row][UNKNOWNS] += a * pull;
        for (const [column, b] of terms) rows[row][column] += a * b * curvature;
      }
    };
    for (const { won, value, terms } of samples) {
      const chance = sigmoid(value + sum(terms));
      add(terms, FORECAST_WEIGHT * (Number(won) - chance), FORECAST_WEIGHT * chance * (1 - chance));
    }
    for (const terms of PRIORS) add(terms, -sum(terms), 1);
    // Where nearly every game is won, a full step overshoots and never comes back.
    const steps = solved(rows);
    largest = Math.max(...steps.map(Math.abs));
    steps.forEach((step, at) => (fit[at] += step / Math.max(1, largest)));
  }
  return range(0, STAGES).map((stage) => {
    const curve = KNOTS.map((value) => value + sum(termsOf(stage, value)));
    // Outwards from the middle, where the data is: a better table never gets a lower chance.
    const middle = KNOTS.indexOf(0);
    for (let at = middle + 1; at < curve.length; at++)
      curve[at] = Math.max(curve[at], curve[at - 1] + LEAST_SLOPE * (KNOTS[at] - KNOTS[at - 1]));
    for (let at = middle - 1; at >= 0; at--)
      curve[at] = Math.min(curve[at], curve[at + 1] - LEAST_SLOPE * (KNOTS[at + 1] - KNOTS[at]));
    return curve.map((logOdds) => rounded(logOdds, 3));
  });
}

/** The curves never change which plan is chosen, so they can be fitted to the ladder's own games. */
export async function calibration(batch: Batch, games: number): Promise<object> {
  const curves: Record<string, number[][]> = {};
  for (const variant of VARIANT_IDS) {
    curves[variant] = fitCurves(await ladderGames(batch, variant, games));
  }
  return { command: `npm run research -- calibrate --games ${games}`, curves };
}
