import { describe, expect, it } from 'vitest';
import { engineGame } from '../../src/api/engine-game';
import { range } from '../../src/base/numbers';
import { twister } from '../../src/base/random';
import { sigmoid } from '../../src/engine/chance';
import { logOddsOn } from '../../src/engine/network/curves';
import { writeLog } from '../../src/formats/write';
import { endOf } from '../../src/game/tree';
import { fitCurves } from '../../src/research/calibration/fit-curves';
import { forecastGame } from '../../src/research/calibration/forecast-game.job';
import { targetsOf } from '../../src/research/calibration/targets';
import { reshuffled } from '../../src/research/rollouts';
import { leadOf } from '../../src/research/statistics';
import { weakGame, weakPlan } from '../../src/research/weak-players';
import { dealOf } from '../../src/rules/deal';
import { isWon } from '../../src/rules/position';
import { namedCards, toSetup } from '../../src/rules/setup';
import { rulesOf } from '../../src/rules/variant';
import { knownTableOf } from '../../src/rules/view';

const chanceOn = (curve, value) => sigmoid(logOddsOn(curve, value));

describe('calibration', () => {
  it('recovers a known curve', () => {
    const pick = twister(1n);
    const games = Array.from({ length: 4000 }, () => {
      const value = pick(600) / 100 - 3;
      return { won: pick(1e6) / 1e6 < sigmoid(1.3 * value - 0.5), forecasts: new Array(10).fill([2, value, 0]) };
    });
    const curve = fitCurves(games)[2];
    for (const value of [-2, 0, 0.5, 2]) expect(chanceOn(curve, value)).toBeCloseTo(sigmoid(1.3 * value - 0.5), 1);
  });

  it('takes later luck out of a result, as far as luck explains results', () => {
    const lucky = (won, luck) => ({
      won,
      forecasts: [
        [3, 0, luck],
        [2, 1, 0],
      ],
    });
    const results = (games) => targetsOf(games).map((targets) => targets.map(({ result }) => result));
    expect(results([lucky(true, 0.25), lucky(false, -0.25)])).toEqual([
      [0.5, 1],
      [0.5, 0],
    ]);
    expect(results([lucky(true, 0.25), lucky(true, -0.25)])).toEqual([
      [1, 1],
      [1, 1],
    ]);
  });

  it('plays the engine’s own game from the deal, and another from an untidy table', () => {
    const job = { variant: 'spiderette', level: 'quick', deal: 2 };
    const [tidy, untidy] = [false, true].map((start) => forecastGame({ ...job, untidy: start }));
    expect(tidy.won).toBe(engineGame(job).won);
    expect(tidy.forecasts[0]).toEqual([4, expect.any(Number), expect.any(Number)]);
    expect(tidy.forecasts.some(([, , luck]) => luck !== 0)).toBe(true);
    expect(untidy.forecasts[0]).not.toEqual(tidy.forecasts[0]);
  });

  it('on games that were all won still gives a hopeless table a low chance', () => {
    const games = new Array(500).fill({ won: true, forecasts: new Array(20).fill([2, 4, 0]) });
    expect(chanceOn(fitCurves(games)[2], -4)).toBeLessThan(0.1);
  });

  it('settles when the network is far too sure', () => {
    const games = Array.from({ length: 500 }, (_, at) => ({
      won: at % 10 > 0,
      forecasts: new Array(20).fill([2, 9, 0]),
    }));
    expect(chanceOn(fitCurves(games)[2], 9)).toBeCloseTo(0.9, 1);
  });
});

describe('rollouts', () => {
  it('give a paired lead whose interval ignores the deals on which both agree', () => {
    const a = [true, true, false, false, true];
    expect(leadOf(a, a)).toEqual({ value: 0, low: 0, high: 0, games: 5 });
    expect(leadOf(a, [false, true, false, false, false]).value).toBe(0.4);
  });

  it('deal the unseen cards afresh, and leave the view alone', () => {
    const position = dealOf(rulesOf('spider'), '1');
    const other = reshuffled(position, twister(1n));
    expect(other.stock).not.toEqual(position.stock);
    expect([knownTableOf(other), namedCards(toSetup(other)).sort()]).toEqual([
      knownTableOf(position),
      namedCards(toSetup(position)).sort(),
    ]);
  });
});

describe('weak players', () => {
  it('win more often up the ladder', () => {
    const wins = (player) =>
      range(1, 16).filter((deal) => isWon(endOf(weakGame(player, 'spider-2', deal).root).position)).length;
    expect(wins('keen')).toBeGreaterThan(wins('novice') + 3);
  });

  it('play the same game each time, and read no unseen card', () => {
    expect(writeLog(weakGame('casual', 'spider', 4))).toBe(writeLog(weakGame('casual', 'spider', 4)));
    for (const deal of range(1, 10)) {
      const position = dealOf(rulesOf('spider'), String(deal));
      expect(weakPlan('casual', reshuffled(position, twister(1n)), twister(2n))).toEqual(
        weakPlan('casual', position, twister(2n)),
      );
    }
  });
});
