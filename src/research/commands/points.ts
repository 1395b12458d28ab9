import { Command } from 'commander';
import { range } from '../../base/numbers';
import { withBatch } from '../../jobs/node/batch';
import { writeJson } from '../../jobs/node/safe-write';
import { type Lift, LIFTS } from '../../rules/variant';
import { ratedDecisions } from '../points/decisions.job';
import { agreementOf, fitWeights, inPoints, pairsIn, type PlanPair, type Signs } from '../points/fit';

/** Apart from the deals of the benchmarks. */
const FIRST_DEAL = 4_000_001;
/** Every fourth game is left out of the fit, to test it. */
const LEFT_OUT = 4;

const BEFORE_A_TURN: Signs = {
  gaps: 1,
  'further-gaps': 1,
  'clear-columns': 1,
  'ready-columns': 1,
  'ranks-showing': 1,
  'sure-turns': 1,
  'suit-joins': 1,
  'longest-suit': 1,
  'last-hidden': 1,
  'cards-under': -1,
  'off-suit-joins': -1,
  breaks: -1,
};

/** The row covers what shows. `turns` weighs a plan that turns a card against one that deals. */
const BEFORE_A_DEAL: Signs = {
  turns: 1,
  gaps: 1,
  'further-gaps': 1,
  'clear-columns': 1,
  'suit-joins': 1,
  'longest-suit': 1,
  'off-suit-joins': -1,
  breaks: -1,
};

const hasDeal = (pair: PlanPair): boolean => pair.some(({ deals }) => deals);

interface Sample {
  readonly lift: Lift;
  readonly fitted: PlanPair[];
  readonly tested: PlanPair[];
}

function tablesFrom(samples: readonly Sample[], signs: Signs, keep: (pair: PlanPair) => boolean, unit: number) {
  const fits = samples.map(({ lift, fitted, tested }) => {
    const table = inPoints(fitWeights(fitted.filter(keep), signs), unit);
    return { lift, table, agreement: agreementOf(table, tested.filter(keep)) };
  });
  return {
    tables: Object.fromEntries(fits.map(({ lift, table }) => [lift, table])),
    agreement: Object.fromEntries(fits.map(({ lift, agreement }) => [lift, agreement])),
  };
}

async function fitPoints({ games }: { games: number }): Promise<void> {
  const samples: Sample[] = [];
  await withBatch(async (batch) => {
    for (const { lift, variant } of LIFTS) {
      const deals = range(FIRST_DEAL, games).map((deal) => ({ variant, deal }));
      const played = await batch.run(ratedDecisions, deals);
      const fitted = pairsIn(played.filter((_, index) => index % LEFT_OUT > 0).flat());
      const tested = pairsIn(played.filter((_, index) => index % LEFT_OUT === 0).flat());
      samples.push({ lift, fitted, tested });
    }
  });
  const bothTurn = (pair: PlanPair): boolean => !hasDeal(pair);
  // One point is what a suit join is worth in Spider.
  const unit = fitWeights(samples[0].fitted.filter(bothTurn), BEFORE_A_TURN)['suit-joins'] ?? 1;
  const turning = tablesFrom(samples, BEFORE_A_TURN, bothTurn, unit);
  const dealing = tablesFrom(samples, BEFORE_A_DEAL, hasDeal, unit);
  const result = {
    games,
    points: turning.tables,
    agreement: turning.agreement,
    beforeDeal: dealing.tables,
    agreementBeforeDeal: dealing.agreement,
  };
  writeJson('src/rules/points.json', result);
  console.dir(result, { depth: null });
}

export default new Command('points')
  .description('fit the point count of each lift rule to the engine')
  .option('--games <n>', 'games of a weak player under each rule', Number, 400)
  .action(fitPoints);
