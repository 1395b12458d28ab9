import { describe, expect, it } from 'vitest';
import { trainingTasks } from '../../../src/api/tasks/training-tasks';
import { costliestHabit } from '../../../src/app/pages/progress/habit';
import { added, measuresOf, nextSetting, sightOf, winRateAt } from '../../../src/app/pages/progress/sight';
import { range } from '../../../src/base/numbers';
import { MEASURED } from '../../../src/method/measured';
import { noisyGame } from '../../method/noisy-player';
import { board } from '../../support';

const tallies = (...shares) => shares.map((share) => ({ met: 20, found: 20 * share }));
const games = (count, shares, variant = 'spider') =>
  range(0, count).map(() => ({ variant, steps: { tallies: tallies(...shares) } }));

describe('the steps of a game', () => {
  // Emptying column 1 takes two run moves, and the first of them gains nothing.
  const stepsIn = (moves) =>
    trainingTasks
      .stepsFound(board(['4S 9D', 'KC | KS 5H', 'KD | KS TC', '2D | QD', '3D | KD', 'KH | 2S 4C'], moves))
      .map(({ met, found }) => `${found}/${met}`);

  it('are counted by length, and found or not', () => {
    expect(stepsIn('1-3 1-2 4-5')).toEqual(['0/0', '1/1', '0/0', '0/0']);
    expect(stepsIn('4-5')).toEqual(['0/0', '0/1', '0/0', '0/0']);
  });

  it('leave out what was taken back, and a decision that is not finished', () => {
    expect(stepsIn('1-3 1-2 undo undo 4-5')).toEqual(stepsIn('4-5'));
    expect(stepsIn('1-3')).toEqual(['0/0', '0/0', '0/0', '0/0']);
  });

  it.each([1, 2, 3])('place a noisy program of sight %i from ten games', (sight) => {
    const all = range(1, 10).map((deal) => trainingTasks.stepsFound(noisyGame('spider', sight, deal)));
    expect(Math.abs(sightOf(added(all)) - sight)).toBeLessThanOrEqual(0.5);
  });
});

describe('sight', () => {
  it('forgives some lapses, and gives nothing for luck', () => {
    expect(sightOf(tallies(0.9, 0.85, 0.2, 0.25))).toBeCloseTo(2, 1);
    expect(sightOf(tallies(0.9, 0.85, 0.5, 0.1))).toBeCloseTo(2.45, 1);
    expect(sightOf(tallies(0.9, 0.1, 0.1, 0.9))).toBeCloseTo(1, 1);
  });

  it('comes from the last ten games of one variant, beside the ten before', () => {
    const digests = [...games(3, [0, 0, 0, 0], 'tarantula'), ...games(10, [1, 1, 1, 0]), ...games(15, [1, 0, 0, 0])];
    expect(measuresOf(digests, {}, 'spider')).toMatchObject({ now: { sight: 3, games: 10 }, before: { sight: 1 } });
    expect(measuresOf(digests, {}, 'spiderette')).toEqual({});
  });

  it('counts each first try at a puzzle as a step of its length', () => {
    const tries = range(0, 16).map((at) => ({
      at,
      right: at % 2 === 0,
      step: { variant: 'spider-2', runMoves: 2 + (at % 2) },
    }));
    const firstTries = { ...tries, drill: { at: 20, right: true, difficulty: 900 } };
    const { now } = measuresOf([], firstTries, 'spider-2');
    expect(now).toMatchObject({ puzzles: 16, isRough: true, tallies: [{}, { found: 8 }, { met: 8, found: 0 }, {}] });
    expect(now.sight).toBeCloseTo(2, 1);
    expect(measuresOf([], firstTries, 'spider').now).toBeUndefined();
  });

  it('wins what the method wins, between the sights that were measured', () => {
    const [two, three] = [2, 3].map((sight) => MEASURED.ladder.spider[sight]).map(({ wins, games }) => wins / games);
    expect([winRateAt(2, 'spider'), winRateAt(2, 'big-spider')]).toEqual([two, undefined]);
    expect(winRateAt(2.5, 'spider')).toBeCloseTo((two + three) / 2);
  });

  it('suggests the next setting only when this one is easy', () => {
    const { now } = measuresOf(games(2, [1, 0.9, 0.9, 0.5]), {}, 'spider');
    expect([2, 3, 4, 5].map((setting) => nextSetting(now, setting))).toEqual([3, 4, undefined, undefined]);
  });
});

it('the habit to work on is the one that costs most, not the commonest', () => {
  const digest = (...marks) => ({ marks: { mistakes: marks.map(([idea, loss]) => ({ loss, why: { idea } })) } });
  const small = ['missed-step', 0.03];
  const habit = costliestHabit([digest(small, ['poor-deal', 0.05], small), digest(small, ['poor-deal', 0.2]), {}]);
  expect(habit).toMatchObject({ idea: 'poor-deal', games: 2, examples: [{ loss: 0.2 }, { loss: 0.05 }] });
  expect(costliestHabit([digest()])).toBeUndefined();
});
