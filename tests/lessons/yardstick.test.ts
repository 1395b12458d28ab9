import { expect, it } from 'vitest';
import { analyseGame } from '../../src/api/replies';
import { range } from '../../src/base/numbers';
import { PUZZLE_VARIANTS } from '../../src/lessons/puzzles/themes';
import fits from '../../src/lessons/yardstick/fits.json';
import { oddsText, place, placementText } from '../../src/lessons/yardstick/placement';
import { weakGame } from '../../src/research/weak-players';
import { scoredGame } from '../../src/research/yardstick/yardstick.job';
import { fitYardstick } from '../../src/research/yardstick/fit-yardstick';

/** Programs whose log-odds of a win are exactly a tenth of their accuracy, less 8. */
const programs = [40, 60, 80].map((accuracy) => ({
  winRate: 1 / (1 + Math.exp(8 - accuracy / 10)),
  games: [-5, 0, 5].map((swing) => ({ won: false, accuracy: accuracy + swing })),
}));
const yardstick = fitYardstick(programs);
const games = (count, accuracy) => range(0, count).map(() => accuracy);

it('the fit finds the line that made its programs', () => {
  expect(yardstick).toMatchObject({ intercept: -8, slope: 0.1, misfit: 0, gameSpread: 5, strongest: 0.5 });
});

it('fewer than ten games widen the range beyond what the programs themselves miss by', () => {
  const width = (count) => {
    const { low, high } = place({ ...yardstick, misfit: 0.2 }, games(count, 80));
    return high - low;
  };
  expect(width(10)).toBeLessThan(width(3));
  expect(width(10)).toBeCloseTo(0.163, 2);
});

it('a placement is said in words, with its range, and claims nothing past the measured programs', () => {
  expect(placementText({ ...yardstick, misfit: 0.16 }, games(10, 64))).toEqual({
    claim: 'Over your last ten games you played like a program that wins about one in six.',
    doubt: 'That is 17% of games, and the true figure is probably between 13% and 21%.',
  });
  expect(placementText(yardstick, games(4, 99)).claim).toMatch(/four games you played more accurately than/);
  expect(placementText(yardstick, games(4, 10)).claim).toMatch(/less accurately than the weakest/);
  expect([0.021, 0.33, 0.71, 0.99].map(oddsText)).toEqual(['one in 50', 'one in three', 'seven in ten', 'nine in ten']);
});

it('programs are scored exactly as a review scores a player', () => {
  const player = { budget: 110, noise: 0.2 };
  const { accuracy } = analyseGame(weakGame(player, 'spiderette', 2), 'quick').report;
  expect(accuracy).toBeLessThan(100);
  expect(scoredGame({ variant: 'spiderette', player, deal: 2 }).accuracy).toBe(accuracy);
});

it('every variant of the puzzles has a yardstick, on which accuracy wins games', () => {
  expect(PUZZLE_VARIANTS.filter((variant) => !(fits[variant]?.slope > 0))).toEqual([]);
});
