import { mean, sum } from '../../base/numbers';
import { logOddsOf } from '../../engine/chance';
import type { Yardstick } from '../../lessons/yardstick/placement';
import { rounded } from '../statistics';
import type { Program } from './programs';

const squares = (values: readonly number[]): number => sum(values.map((value) => value ** 2));

/** Least squares through one point for each program: its mean accuracy, and the log-odds that it wins. */
export function fitYardstick(programs: readonly Pick<Program, 'winRate' | 'games'>[]): Yardstick {
  const accuracies = programs.map(({ games }) => games.map(({ accuracy }) => accuracy));
  const rates = programs.map(({ winRate }) => winRate);
  const [xs, ys] = [accuracies.map(mean), rates.map(logOddsOf)];
  const [meanX, meanY] = [mean(xs), mean(ys)];
  const slope = sum(xs.map((x, at) => (x - meanX) * (ys[at] - meanY))) / squares(xs.map((x) => x - meanX));
  const intercept = meanY - slope * meanX;
  const misses = xs.map((x, at) => ys[at] - intercept - slope * x);
  const swings = accuracies.flatMap((games, at) => games.map((accuracy) => accuracy - xs[at]));
  return {
    intercept: rounded(intercept),
    slope: rounded(slope, 5),
    misfit: rounded(Math.sqrt(squares(misses) / (programs.length - 2))),
    gameSpread: rounded(Math.sqrt(squares(swings) / (swings.length - programs.length))),
    weakest: rounded(Math.min(...rates)),
    strongest: rounded(Math.max(...rates)),
  };
}
