import { mean, sum } from '../../base/numbers';
import { logOddsOf } from '../../engine/chance';
import type { Yardstick } from '../../lessons/yardstick/placement';
import { rounded } from '../statistics';
import { type Program, samplesOf } from './programs';

const squares = (values: readonly number[]): number => sum(values.map((value) => value ** 2));

/**
 * Least squares through one point for each ten games of a program: their mean accuracy, and the log-odds that it wins.
 * A program that hardly ever wins has log-odds that are mostly chance, so each point weighs as much as it is sure.
 */
export function fitYardstick(programs: readonly Pick<Program, 'winRate' | 'games'>[]): Yardstick {
  const points = programs.flatMap(({ winRate, games }) =>
    samplesOf(games).map((sample) => {
      const accuracies = sample.map(({ accuracy }) => accuracy);
      return { accuracies, x: mean(accuracies), y: logOddsOf(winRate), weight: winRate * (1 - winRate) };
    }),
  );
  const weighed = (value: (point: { x: number; y: number }) => number): number =>
    sum(points.map((point) => point.weight * value(point))) / sum(points.map(({ weight }) => weight));
  const meanX = weighed(({ x }) => x);
  const meanY = weighed(({ y }) => y);
  const slope = weighed(({ x, y }) => (x - meanX) * (y - meanY)) / weighed(({ x }) => (x - meanX) ** 2);
  const intercept = meanY - slope * meanX;
  const missed = weighed(({ x, y }) => (y - intercept - slope * x) ** 2);
  // A line misses a new program by more than it misses those that it was fitted to.
  const forNewProgram = (programs.length + 2) / (programs.length - 2);
  const swings = points.flatMap(({ accuracies, x }) => accuracies.map((accuracy) => accuracy - x));
  const rates = programs.map(({ winRate }) => winRate);
  return {
    intercept: rounded(intercept),
    slope: rounded(slope, 5),
    misfit: rounded(Math.sqrt(missed * forNewProgram)),
    gameSpread: rounded(Math.sqrt(squares(swings) / (swings.length - points.length))),
    weakest: rounded(Math.min(...rates)),
    strongest: rounded(Math.max(...rates)),
  };
}
