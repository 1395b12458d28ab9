import { solverGame } from '../../api/engine-game';
import { SOLVER_SECONDS } from '../../api/replies';
import { range } from '../../base/numbers';
import type { Batch } from '../../jobs/node/batch';
import type { LadderStudy } from '../../lessons/measurements';
import { LIFTS, type VariantId } from '../../rules/variant';
import { calibrationGames, fullSizesOf } from '../calibration/games';
import { leadOf, shareOf } from '../statistics';

export interface Sizes {
  /** Deals for each rung of the ladder. Without it, as many as that variant's win chances are fitted to. */
  readonly games?: number;
  /** Deals for the solver, and for each test of advice. */
  readonly solves: number;
  readonly trials: number;
}

export const FULL_SIZES: Sizes = { solves: 200, trials: 4000 };

/** The quick engine's games of the first numbered deals. The win chances are fitted to the same ones. */
export const ladderGames = (
  batch: Batch,
  variant: VariantId,
  games = fullSizesOf(variant).games,
): Promise<{ won: boolean }[]> => calibrationGames(batch, variant, { games, untidy: 0 });

export const solverGames = (
  batch: Batch,
  variant: VariantId,
  games: number,
): Promise<ReturnType<typeof solverGame>[]> =>
  batch.run(
    solverGame,
    range(1, games).map((deal) => ({ variant, deal, seconds: SOLVER_SECONDS })),
  );

/** How often the engine wins these variants, and how many of their deals the solver proves winnable. */
export async function ladderStudy(
  batch: Batch,
  variants: readonly VariantId[],
  { games, solves }: Sizes,
): Promise<LadderStudy> {
  const study: LadderStudy = { ladder: {}, margins: {}, winnable: {} };
  const wins = async (variant: VariantId): Promise<boolean[]> =>
    (await ladderGames(batch, variant, games)).map(({ won }) => won);
  for (const variant of variants) {
    const solutions = await solverGames(batch, variant, solves);
    study.ladder[variant] = shareOf(await wins(variant));
    study.winnable[variant] = shareOf(solutions.map(({ result }) => result === 'solved'));
  }
  if (!LIFTS.some(({ variant }) => variants.includes(variant))) return study;
  for (const { variant } of LIFTS.slice(1)) study.margins[variant] = leadOf(await wins(variant), await wins('spider'));
  return study;
}
