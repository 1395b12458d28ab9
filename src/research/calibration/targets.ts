// A win or a loss is a noisy measure of a forecast. The luck of the cards that came after it averages zero, so any
// share of that luck can be taken off the result. The right share leaves the least noise.
import { sum } from '../../base/numbers';
import type { ForecastGame } from './forecast-game.job';

export interface CalibrationTarget {
  readonly stage: number;
  readonly value: number;
  /** 1 for a win and 0 for a loss, less the luck that came later. */
  readonly result: number;
}

const luckIn = ({ forecasts }: ForecastGame): number => sum(forecasts.map(([, , luck]) => luck));

/** The slope of the result against a game's luck. It is near zero where the engine wins whatever the cards. */
function luckShare(games: readonly ForecastGame[]): number {
  const winRate = games.filter(({ won }) => won).length / games.length;
  const spread = sum(games.map((game) => luckIn(game) ** 2));
  return spread > 0 ? sum(games.map((game) => (Number(game.won) - winRate) * luckIn(game))) / spread : 0;
}

/** For each game, a target for each of its forecasts. */
export function targetsOf(games: readonly ForecastGame[]): CalibrationTarget[][] {
  const share = luckShare(games);
  return games.map((game) => {
    let luckToCome = luckIn(game);
    return game.forecasts.map(([stage, value, luck]) => {
      const result = Number(game.won) - share * luckToCome;
      luckToCome -= luck;
      return { stage, value, result };
    });
  });
}
