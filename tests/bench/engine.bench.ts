import { engineGame } from '../../src/api/engine-game';
import { sigmoid } from '../../src/engine/chance';
import { logOddsOn } from '../../src/engine/network/curves';
import fitted from '../../src/engine/network/calibration.json';
import { fitCurves } from '../../src/research/calibration/fit-curves';
import { calibrationGames } from '../../src/research/calibration/games';
import { targetsOf } from '../../src/research/calibration/targets';
import { checkedMarks } from '../../src/research/claimed-loss.job';
import { withBatch } from '../../src/jobs/node/batch';
import { meanOf, shareOf } from '../../src/research/statistics';
import { FULL_SIZES, ladderGames, solverGames } from '../../src/research/study/ladder-study';
import { mean, range, sum } from '../../src/base/numbers';
import { VARIANT_IDS } from '../../src/rules/variant';
import { median, peakMegabytes, points, withInterval } from './report';

const DEEP_GAMES = Number(process.env.GAMES ?? 1500);
/** Of each verdict. Marks differ so much that more of them tell more than more shuffles of each. */
const MARKS = 200;
const SHUFFLES = Number(process.env.SHUFFLES ?? 12);
/** Past the deals that the win chances were fitted to. */
const FIRST_MARKED_DEAL = 3_000_001;
const FOLDS = 5;
/** A tenth of the range counts once this many games have a forecast in it. */
const ENOUGH_GAMES = 300;

const rate = (games) => withInterval(shareOf(games.map(({ won }) => won)));

export const strength = () =>
  withBatch(async (batch) => {
    for (const variant of VARIANT_IDS) {
      const games = await ladderGames(batch, variant);
      console.log(`${variant}, quick, ${games.length} deals: ${rate(games)}`);
    }
  });

export const deep = () =>
  withBatch(async (batch) => {
    const deals = range(1, DEEP_GAMES).map((deal) => ({ variant: 'spider', level: 'deep', deal }));
    console.log(`spider, deep, ${DEEP_GAMES} deals: ${rate(await batch.run(engineGame, deals, 'deep'))}`);
    console.log(`spider, quick, ${DEEP_GAMES} deals: ${rate(await ladderGames(batch, 'spider', DEEP_GAMES))}`);
  });

/** For each game, its forecasts by curves that were fitted without it, and the result that each should have foretold. */
function heldOutForecasts(games) {
  const curves = range(0, FOLDS).map((fold) => fitCurves(games.filter((_, game) => game % FOLDS !== fold)));
  return targetsOf(games).map((targets, game) =>
    targets.map(({ stage, value, result }) => ({
      result,
      chance: sigmoid(logOddsOn(curves[game % FOLDS][stage], value)),
    })),
  );
}

/** The mean of result less forecast. A game's forecasts share one result, so the interval goes by games. */
function errorOf(games) {
  const count = sum(games.map((forecasts) => forecasts.length));
  const totals = games.map((forecasts) => sum(forecasts.map(({ result, chance }) => result - chance)));
  const error = sum(totals) / count;
  const spread = Math.sqrt(sum(totals.map((total, game) => (total - error * games[game].length) ** 2)));
  return { error, margin: (1.96 * spread) / count };
}

function errorsByTenth(games) {
  const errors = range(0, 10).map((tenth) => {
    const isInTenth = ({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth;
    const passing = games.map((forecasts) => forecasts.filter(isInTenth)).filter(({ length }) => length > 0);
    return passing.length < ENOUGH_GAMES ? undefined : errorOf(passing);
  });
  return errors.map((each) => (each ? `${points(each.error)}±${points(each.margin)}` : '–')).join(' ');
}

export const calibration = () =>
  withBatch(async (batch) => {
    console.log('Result less forecast, in each tenth of the range');
    for (const variant of VARIANT_IDS) {
      const sizes = fitted.sizes[variant];
      const games = heldOutForecasts(await calibrationGames(batch, variant, sizes));
      console.log(`${variant}, all games: ${errorsByTenth(games)}`);
      console.log(`${variant}, from untidy tables: ${errorsByTenth(games.slice(sizes.games))}`);
    }
  });

/** The loss claimed for marks in a weak player's games of Spider, beside what paired rollouts find. */
const heldToRollouts = (claim) =>
  withBatch(async (batch) => {
    const marks = [];
    const marked = (verdict) => marks.filter((mark) => mark.verdict === verdict);
    const job = (deal) => ({ variant: 'spider', player: 'casual', deal, claim, shuffles: SHUFFLES });
    for (
      let from = FIRST_MARKED_DEAL;
      Math.min(marked('inaccuracy').length, marked('mistake').length) < MARKS;
      from += 8
    )
      marks.push(...(await batch.run(checkedMarks, range(from, 8).map(job))).flat());
    for (const verdict of ['inaccuracy', 'mistake', 'blunder']) {
      const claimed = mean(marked(verdict).map((mark) => mark.claimed));
      const found = meanOf(marked(verdict).map((mark) => mark.found));
      console.log(`${verdict}, ${found.games} marks: claimed ${points(claimed)}, rollouts ${withInterval(found)}`);
    }
  });

export const claimedLoss = () => heldToRollouts('loss');
export const claimedAvoidable = () => heldToRollouts('avoidable');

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
