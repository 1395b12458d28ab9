import { mean, range } from '../../base/numbers';
import { engineId } from '../../engine/identity';
import type { Batch } from '../../jobs/node/batch';
import type { AdviceStudy, PairedRates, AdviceFinding, TestPlayer } from '../../lessons/measurements';
import type { VariantId } from '../../rules/variant';
import { meanOf, rounded, shareOf } from '../statistics';
import { type Claim, CLAIMS } from './claims';
import type { HabitName } from './test-habits';
import { trialGames } from './trial.job';

/** The engine with little time to think. At four suits, the first wins about as often as the course's reader. */
const PLAYERS = [
  { name: 'learner', budget: 70 },
  { name: 'improver', budget: 120 },
] as const;

const GAMES_PER_JOB = 100;

/** For each deal, 1 for a win and 0 for a loss. Tests that need the same games share them, through the batch. */
type Scores = (variant: VariantId, habit: HabitName, budget: number) => Promise<number[]>;

const scoresOn =
  (batch: Batch, deals: number): Scores =>
  async (variant, habit, budget) => {
    const trials = range(0, Math.ceil(deals / GAMES_PER_JOB)).map((job) => {
      const played = job * GAMES_PER_JOB;
      return { variant, budget, habit, from: played + 1, games: Math.min(GAMES_PER_JOB, deals - played) };
    });
    const results = await batch.run(trialGames, trials);
    return [...results.join('')].map(Number);
  };

const compared = (keeping: readonly number[], against: readonly number[]): PairedRates => ({
  keeping: rounded(mean(keeping)),
  against: rounded(mean(against)),
  gain: meanOf(keeping.map((score, deal) => score - against[deal])),
});

/** The players meet the same deals, so their scores are averaged deal by deal before an interval is taken. */
const averaged = (players: readonly number[][]): number[] =>
  players[0].map((_, deal) => mean(players.map((scores) => scores[deal])));

async function findingOn(scores: Scores, claim: Claim, variant: VariantId): Promise<AdviceFinding> {
  const keeping: number[][] = [];
  const against: number[][] = [];
  for (const { budget } of PLAYERS) {
    keeping.push(await scores(variant, claim.keeping, budget));
    against.push(await scores(variant, claim.against, budget));
  }
  return {
    variant,
    together: compared(averaged(keeping), averaged(against)),
    players: PLAYERS.map(({ name }, index) => ({ name, ...compared(keeping[index], against[index]) })),
  };
}

/** Tests every claim on the first `deals` numbered deals. */
export async function adviceStudy(batch: Batch, deals: number): Promise<AdviceStudy> {
  const scores = scoresOn(batch, deals);
  const variants = [...new Set(CLAIMS.flatMap((claim) => claim.variants))];
  const players: TestPlayer[] = [];
  for (const { name, budget } of PLAYERS) {
    const wins: TestPlayer['wins'] = {};
    for (const variant of variants) wins[variant] = shareOf((await scores(variant, 'usual', budget)).map(Boolean));
    players.push({ name, budget, wins });
  }
  const points: AdviceStudy['points'][number][] = [];
  for (const claim of CLAIMS) {
    const findings: AdviceFinding[] = [];
    for (const variant of claim.variants) findings.push(await findingOn(scores, claim, variant));
    points.push({ point: claim.point, subject: claim.subject, method: claim.method, findings });
  }
  const engines = Object.fromEntries(variants.map((variant) => [variant, engineId(variant, 'quick')]));
  return { engines, players, points };
}
