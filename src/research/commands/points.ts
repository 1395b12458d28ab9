import { Command } from 'commander';
import { range } from '../../base/numbers';
import { type Batch, withBatch } from '../../jobs/node/batch';
import { writeJson } from '../../jobs/node/safe-write';
import { type Lift, LIFTS, type VariantId } from '../../rules/variant';
import { ratedDecisions, type RatedEnd } from '../points/rated-ends.job';
import { agreementOf, fitWeights, inPoints, pairsIn, type PlanPair, type Signs } from '../points/fit-points';

/** Apart from the deals of the benchmarks. */
const FIRST_DEAL = 4_000_001;
/** Every fourth game is left out of the fit, to test it. */
const LEFT_OUT = 4;

/** The scale of the count: a first gap in Spider is this many points. */
const POINTS_FOR_A_GAP = 12;

// Off-suit joins are in neither list: with the suit joins and the breaks, they add up to about the same on every table.
const BEFORE_A_TURN: Signs = {
  gaps: 1,
  'further-gaps': 1,
  'ready-columns': 1,
  'clear-columns': 1,
  'ranks-showing': 1,
  'sure-turns': 1,
  'suit-joins': 1,
  'longest-suit': 1,
  'last-hidden': 1,
  'cards-under': -1,
  breaks: -1,
};
const BEFORE_A_DEAL: Signs = { 'clear-columns': 1, 'suit-joins': 1, 'longest-suit': 1, breaks: -1 };

/** Pairs of plans, by how many of the two deal. */
interface SortedPairs {
  readonly bothTurn: PlanPair[];
  readonly oneDeals: PlanPair[];
  readonly bothDeal: PlanPair[];
}

function sortedPairs(games: readonly RatedEnd[][][]): SortedPairs {
  const pairs = pairsIn(games.flat());
  const dealing = (count: number): PlanPair[] =>
    pairs.filter((pair) => pair.filter(({ deals }) => deals).length === count);
  return { bothTurn: dealing(0), oneDeals: dealing(1), bothDeal: dealing(2) };
}

async function pairsFor(
  batch: Batch,
  variant: VariantId,
  games: number,
): Promise<Record<'fitted' | 'tested', SortedPairs>> {
  const deals = range(FIRST_DEAL, games).map((deal) => ({ variant, deal }));
  const played = await batch.run(ratedDecisions, deals);
  return {
    fitted: sortedPairs(played.filter((_, index) => index % LEFT_OUT > 0)),
    tested: sortedPairs(played.filter((_, index) => index % LEFT_OUT === 0)),
  };
}

async function fitPoints(batch: Batch, games: number): Promise<object> {
  const spider = await pairsFor(batch, 'spider', games);
  const unit = (fitWeights(spider.fitted.bothTurn, BEFORE_A_TURN).gaps ?? 1) / POINTS_FOR_A_GAP;
  const byLift = (): Partial<Record<Lift, object>> => ({});
  const result = { games, points: byLift(), agreement: byLift(), beforeDeal: byLift(), agreementBeforeDeal: byLift() };
  for (const { lift, variant } of LIFTS) {
    const { fitted, tested } = await pairsFor(batch, variant, games);
    // What a turn is worth shows only beside a plan that deals instead.
    const { turns } = fitWeights(fitted.oneDeals, { turns: 1, ...BEFORE_A_TURN });
    const points = inPoints({ turns, ...fitWeights(fitted.bothTurn, BEFORE_A_TURN) }, unit);
    const beforeDeal = inPoints(fitWeights(fitted.bothDeal, BEFORE_A_DEAL), unit);
    result.points[lift] = points;
    result.agreement[lift] = agreementOf(points, tested.bothTurn);
    result.beforeDeal[lift] = beforeDeal;
    result.agreementBeforeDeal[lift] = agreementOf(beforeDeal, tested.bothDeal);
  }
  return result;
}

export default new Command('points')
  .description('fit the point count of each lift rule to the engine')
  .option('--games <n>', 'games of a weak player under each rule', Number, 240)
  .action(async ({ games }: { games: number }) => {
    const result = await withBatch((batch) => fitPoints(batch, games));
    writeJson('src/rules/points.json', result);
    console.dir(result, { depth: null });
  });
