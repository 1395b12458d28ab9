import { range } from '../../base/numbers';
import type { Batch } from '../../jobs/node/batch';
import type { VariantId } from '../../rules/variant';
import { type ForecastGame, forecastGame } from './forecast-game.job';

/** How many games a variant's curves are fitted to: from the deal, and from untidy tables. */
export interface CalibrationSizes {
  readonly games: number;
  readonly untidy: number;
}

export const FULL_CALIBRATION: CalibrationSizes = { games: 2000, untidy: 1000 };

/** Untidy starts have deals of their own. */
const FIRST_UNTIDY_DEAL = 1_000_001;

export function calibrationGames(
  batch: Batch,
  variant: VariantId,
  { games, untidy }: CalibrationSizes,
): Promise<ForecastGame[]> {
  return batch.run(forecastGame, [
    ...range(1, games).map((deal) => ({ variant, deal, untidy: false })),
    ...range(FIRST_UNTIDY_DEAL, untidy).map((deal) => ({ variant, deal, untidy: true })),
  ]);
}
