import { engineGame } from '../../src/api/engine-game';
import { sigmoid } from '../../src/engine/chance';
import { logOddsOn } from '../../src/engine/network/curves';
import fitted from '../../src/engine/network/calibration.json';
import { fitCurves } from '../../src/research/calibration/fit-curves';
import { calibrationGames } from '../../src/research/calibration/games';
import { checkedMarks } from '../../src/research/claimed-loss.job';
import { withBatch } from '../../src/jobs/node/batch';
import { meanOf, shareOf } from '../../src/research/statistics';
import { FULL_SIZES, ladderGames, solverGames } from '../../src/research/study/ladder-study';
import { range, mean } from '../../src/base/numbers';
import { VARIANT_IDS } from '../../src/rules/variant';
import { median, peakMegabytes, points, withInterval } from './report';

const DEEP_GAMES = 1000;
/** Of each verdict. Marks differ so much that more of them tell more than more shuffles of each. */
const MARKS = 200;
const SHUFFLES = 12;
/** Past the deals that the win chances were fitted to. */
const FIRST_MARKED_DEAL = 3_000_001;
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
    const deals = range(1, DEEP_GAMES).map((deal) => ({ variant: 'spider', level: 'deep', deal }));
    console.log(`spider, deep, ${DEEP_GAMES} deals: ${rate(await batch.run(engineGame, deals, 'deep'))}`);
    console.log(`spider, quick, ${DEEP_GAMES} deals: ${rate(await ladderGames(batch, 'spider', DEEP_GAMES))}`);
  });

/** For each tenth of the range, the share of wins less the mean forecast. Each game is forecast by curves fitted without it. */
function errorsByTenth(games) {
  const curves = range(0, FOLDS).map((fold) => fitCurves(games.filter((_, game) => game % FOLDS !== fold)));
  const forecasts = games.flatMap(({ won, forecasts: all }, game) =>
    all.map(([stage, value]) => ({ game, won, chance: sigmoid(logOddsOn(curves[game % FOLDS][stage], value)) })),
  );
  return range(0, 10).map((tenth) => {
    const inTenth = forecasts.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth);
    if (new Set(inTenth.map(({ game }) => game)).size < ENOUGH_GAMES) return undefined;
    return mean(inTenth.map(({ won, chance }) => Number(won) - chance));
  });
}

export const calibration = () =>
  withBatch(async (batch) => {
    for (const variant of VARIANT_IDS) {
      const errors = errorsByTenth(await calibrationGames(batch, variant, fitted.sizes[variant]));
      const worst = Math.max(...errors.map((error) => Math.abs(error ?? 0)));
      const listed = errors.map((error) => (error === undefined ? '–' : points(error))).join(' ');
      console.log(`${variant}: worst ${points(worst)}; outcome less forecast by tenth: ${listed}`);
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
