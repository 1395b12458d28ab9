import { sigmoid } from '../../src/engine/chance';
import { logOddsOn } from '../../src/engine/network/curves';
import { fitCurves } from '../../src/research/calibrate';
import { withBatch } from '../../src/jobs/node/batch';
import { shareOf } from '../../src/research/statistics';
import { FULL_SIZES, ladderGames, solverGames } from '../../src/research/study/study';
import { range, mean } from '../../src/base/numbers';
import { VARIANT_IDS } from '../../src/rules/variant';
import { median, peakMegabytes, points, withInterval } from './report';

const DEEP_GAMES = 400;
const FOLDS = 5;
/** A tenth of the range counts once this many games have a forecast in it. */
const ENOUGH_GAMES = 300;

const rate = (games) => withInterval(shareOf(games.map(({ won }) => won)));

export const strength = () =>
  withBatch(async (batch) => {
    for (const variant of VARIANT_IDS)
      console.log(
        `${variant}, quick, ${FULL_SIZES.games} deals: ${rate(await ladderGames(batch, variant, FULL_SIZES.games))}`,
      );
  });

export const deep = () =>
  withBatch(async (batch) => {
    for (const level of ['deep', 'quick'])
      console.log(
        `spider, ${level}, ${DEEP_GAMES} deals: ${rate(await ladderGames(batch, 'spider', DEEP_GAMES, level))}`,
      );
  });

/** Each game is forecast by curves that were fitted without it. */
export const calibration = () =>
  withBatch(async (batch) => {
    for (const variant of VARIANT_IDS) {
      const games = await ladderGames(batch, variant, FULL_SIZES.games);
      const curves = range(0, FOLDS).map((fold) => fitCurves(games.filter(({ deal }) => deal % FOLDS !== fold)));
      const forecasts = games.flatMap(({ deal, won, forecasts: all }) =>
        all.map(([stage, value]) => ({ deal, won, chance: sigmoid(logOddsOn(curves[deal % FOLDS][stage], value)) })),
      );
      const tenths = range(0, 10).map((tenth) =>
        forecasts.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth),
      );
      const gaps = tenths.map((tenth) =>
        new Set(tenth.map(({ deal }) => deal)).size < ENOUGH_GAMES
          ? undefined
          : mean(tenth.map(({ won, chance }) => Number(won) - chance)),
      );
      const worst = Math.max(...gaps.map((gap) => Math.abs(gap ?? 0)));
      console.log(
        `${variant}: worst ${points(worst)}; outcome less forecast by tenth: ${gaps.map((gap) => (gap === undefined ? '–' : points(gap))).join(' ')}`,
      );
    }
  });

export const solver = () =>
  withBatch(async (batch) => {
    for (const variant of ['spider', 'tarantula', 'black-widow', 'spiderette']) {
      const games = await solverGames(batch, variant, FULL_SIZES.solves);
      const shares = ['solved', 'unsolvable', 'unknown'].map(
        (kind) => `${kind} ${withInterval(shareOf(games.map(({ result }) => result === kind)))}`,
      );
      console.log(
        `${variant}: ${shares.join(', ')}; median ${median(games.map(({ seconds }) => seconds)).toFixed(2)} s`,
      );
    }
    console.log(`Peak memory of this process, all threads: ${peakMegabytes()} MB`);
  });
