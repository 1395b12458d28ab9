import { range } from '../../base/numbers';
import type { Batch } from '../../jobs/node/batch';
import { rulesOf, type VariantId } from '../../rules/variant';
import { type ForecastGame, forecastGame } from './forecast-game.job';

/** How many games a variant's curves are fitted to: from the deal, and from untidy tables. */
export interface CalibrationSizes {
  readonly games: number;
  readonly untidy: number;
}

/** The games that the course teaches. */
const TAUGHT: readonly VariantId[] = ['spider', 'spider-2', 'tarantula', 'black-widow', 'spiderette'];

export function fullSizesOf(variant: VariantId): CalibrationSizes {
  const { packs, wraps } = rulesOf(variant);
  // A one-pack game is soon played.
  if (TAUGHT.includes(variant)) return { games: 4000, untidy: packs === 1 ? 2500 : 600 };
  // Where ranks wrap, hardly a game from the deal is ever in doubt.
  return { games: 1000, untidy: wraps ? 3000 : 400 };
}

/** Untidy starts have deals of their own. */
const FIRST_UNTIDY_DEAL = 1_000_001;

export function calibrationGames(
  batch: Batch,
  variant: VariantId,
  { games, untidy }: CalibrationSizes = fullSizesOf(variant),
): Promise<ForecastGame[]> {
  return batch.run(forecastGame, [
    ...range(1, games).map((deal) => ({ variant, deal, untidy: false })),
    ...range(FIRST_UNTIDY_DEAL, untidy).map((deal) => ({ variant, deal, untidy: true })),
  ]);
}
