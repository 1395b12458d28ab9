import { ADVICE_POINTS } from '../../analysis/types';
import { SOLVER_SECONDS } from '../../api/replies';
import type { Level } from '../../engine/planner';
import type { AdviceResult, Measurements } from '../../lessons/figures';
import { LIFTS, VARIANT_IDS, type VariantId } from '../../rules/variant';
import type { Batch } from '../../jobs/node/batch';
import { engineGame, solverGame, type Played } from '../../api/engine-game';
import { leadOf, shareOf } from '../statistics';
import { adviceGames, type Style, styleOf } from './trial.job';
import { range } from '../../base/numbers';

export interface Sizes {
  /** Deals for the ladder, for the solver, and for each test of advice. */
  readonly games: number;
  readonly solves: number;
  readonly trials: number;
}

export const FULL_SIZES: Sizes = { games: 2000, solves: 200, trials: 500 };
const GAMES_PER_JOB = 50;
/** Spiderette's games are short and its wins are few, so it gets this many times the deals. */
const SHORT_GAMES = 10;

export const ladderGames = (
  batch: Batch,
  variant: VariantId,
  games: number,
  level: Level = 'quick',
): Promise<Played[]> =>
  batch.run(
    engineGame,
    range(1, games).map((deal) => ({ variant, level, deal })),
    level,
  );

export const solverGames = (
  batch: Batch,
  variant: VariantId,
  games: number,
): Promise<ReturnType<typeof solverGame>[]> =>
  batch.run(
    solverGame,
    range(1, games).map((deal) => ({ variant, deal, seconds: SOLVER_SECONDS })),
  );

async function adviceResults(batch: Batch, games: number): Promise<AdviceResult[]> {
  const wins = async (variant: VariantId, style: Style): Promise<boolean[]> => {
    const jobs = range(0, Math.ceil((games * (variant === 'spiderette' ? SHORT_GAMES : 1)) / GAMES_PER_JOB)).map(
      (job) => ({
        ...style,
        variant,
        from: 1 + job * GAMES_PER_JOB,
        games: GAMES_PER_JOB,
      }),
    );
    return [...(await batch.run(adviceGames, jobs)).join('')].map((mark) => mark === '1');
  };
  const lifts = LIFTS.map(({ variant }) => variant);
  const results: AdviceResult[] = [];
  for (const point of ADVICE_POINTS) {
    for (const variant of point.startsWith('B') ? lifts : (['spiderette', ...lifts] as const)) {
      for (const player of ['club', 'engine'] as const) {
        const keeping = await wins(variant, styleOf(player, point, true));
        const against = await wins(variant, styleOf(player, point, false));
        results.push({ point, variant, player, base: shareOf(keeping).value, gain: leadOf(keeping, against) });
      }
    }
  }
  return results;
}

/** Every figure that the lessons quote. */
export async function study(batch: Batch, { games, solves, trials }: Sizes): Promise<Measurements> {
  const [ladder, margins, winnable]: Measurements['ladder'][] = [{}, {}, {}];
  const wins = async (variant: VariantId): Promise<boolean[]> =>
    (await ladderGames(batch, variant, games)).map(({ won }) => won);
  for (const variant of VARIANT_IDS) ladder[variant] = shareOf(await wins(variant));
  for (const { variant } of LIFTS.slice(1)) margins[variant] = leadOf(await wins(variant), await wins('spider'));
  const advice = await adviceResults(batch, trials);
  for (const variant of VARIANT_IDS)
    winnable[variant] = shareOf((await solverGames(batch, variant, solves)).map(({ result }) => result === 'solved'));
  return {
    command: `npm run research -- study --games ${games} --solves ${solves} --trials ${trials}`,
    ladder,
    margins,
    winnable,
    advice,
  };
}
