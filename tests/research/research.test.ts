import { describe, expect, it } from 'vitest';
import { ADVICE_POINTS } from '../../src/analysis/types';
import { chanceOn, sigmoid } from '../../src/engine/chance';
import { Searcher } from '../../src/engine/searcher';
import { shippedSearcher } from '../../src/engine/shipped';
import { worldOf } from '../../src/engine/world';
import { fitCurves } from '../../src/research/calibrate';
import { reshuffled } from '../../src/research/rollouts';
import { leadOf, meanOf } from '../../src/research/statistics';
import { adviceGames, styleOf } from '../../src/research/study/trial.job';
import { luckOf } from '../../src/research/training/luck';
import { trainRound } from '../../src/research/training/round.job';
import { settingsAfter } from '../../src/research/training/schedule';
import { firstWeights } from '../../src/research/training/weights';
import { dealOf } from '../../src/rules/deal';
import { twister } from '../../src/base/random';
import { namedCards, toSetup } from '../../src/rules/setup';
import { rulesOf } from '../../src/rules/variant';
import { sightOf } from '../../src/rules/view';

describe('research', () => {
  it('calibration recovers a known curve', () => {
    const pick = twister(1n);
    const games = Array.from({ length: 4000 }, () => {
      const value = pick(600) / 100 - 3;
      return { won: pick(1e6) / 1e6 < sigmoid(1.3 * value - 0.5), forecasts: new Array(10).fill([2, value]) };
    });
    const curve = fitCurves(games)[2];
    for (const value of [-2, 0, 0.5, 2]) expect(chanceOn(curve, value)).toBeCloseTo(sigmoid(1.3 * value - 0.5), 1);
  });

  it('calibration on games that were all won still gives a hopeless table a low chance', () => {
    const games = new Array(500).fill({ won: true, forecasts: new Array(20).fill([2, 4]) });
    expect(chanceOn(fitCurves(games)[2], -4)).toBeLessThan(0.1);
  });

  it('calibration settles when the network is far too sure', () => {
    const games = Array.from({ length: 500 }, (_, at) => ({ won: at % 10 > 0, forecasts: new Array(20).fill([2, 9]) }));
    expect(chanceOn(fitCurves(games)[2], 9)).toBeCloseTo(0.9, 1);
  });

  it('a paired lead has an interval that ignores the deals on which both agree', () => {
    const a = [true, true, false, false, true];
    expect(leadOf(a, a)).toEqual({ value: 0, low: 0, high: 0, games: 5 });
    expect(leadOf(a, [false, true, false, false, false]).value).toBe(0.4);
  });

  it('a rollout deals the unseen cards afresh, and leaves the view alone', () => {
    const position = dealOf(rulesOf('spider'), '1');
    const other = reshuffled(position, twister(1n));
    expect(other.stock).not.toEqual(position.stock);
    expect([sightOf(other), namedCards(toSetup(other)).sort()]).toEqual([
      sightOf(position),
      namedCards(toSetup(position)).sort(),
    ]);
  });

  it.each(ADVICE_POINTS)('both players finish their games, the same way each time, against %s', (point) => {
    for (const player of ['club', 'engine']) {
      const job = { ...styleOf(player, point, point === 'S5'), variant: 'black-widow', from: 1, games: 3 };
      expect(job.change.point).toBe(point);
      expect(adviceGames(job)).toMatch(/^[01]{3}$/);
      expect(adviceGames(job)).toBe(adviceGames(job));
    }
  });

  it.each([
    ['a turn', [[{ from: 0, to: 1, count: 1, back: 0 }], false]],
    ['a deal', [[], true]],
  ])('the luck that training takes out of %s varies, and averages zero', (_, line) => {
    const [searcher, pick, position] = [shippedSearcher(), twister(2n), dealOf(rulesOf('spider'), '1')];
    searcher.setRules(position.rules);
    const lucks = Array.from({ length: 400 }, () =>
      luckOf(searcher, worldOf(reshuffled(position, pick)), line, 4, pick),
    );
    const { value, low, high } = meanOf(lucks);
    expect(Math.max(...lucks)).toBeGreaterThan(0.01);
    expect(Math.abs(value)).toBeLessThan(high - low);
  });

  it('a round of training changes the weights, and keeps them finite', () => {
    const weights = firstWeights(new Searcher(), twister(1n));
    const round = trainRound({
      seed: 1n,
      settings: { ...settingsAfter(0), effort: { budget: 50, limit: 500 }, mix: { spiderette: 1 } },
      weights,
      refill: false,
    });
    expect(round.weights.some((weight, at) => weight !== weights[at])).toBe(true);
    expect(round.weights.every(Number.isFinite)).toBe(true);
  });
});
