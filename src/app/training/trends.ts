// How a player's accuracy is moving. Each variant stands alone, since some are easier to play accurately than others.
import { mean, standardError } from '../../base/numbers';
import fits from '../../lessons/yardstick/fits.json';
import {
  FEWEST_GAMES_TO_PLACE,
  GAMES_TO_PLACE,
  placementText,
  type Yardstick,
} from '../../lessons/yardstick/placement';
import type { VariantId } from '../../rules/variant';
import { countsAsWon, type GameRecord } from '../storage/games/record';
import type { Digest } from './digest';

/** Of each variant. An older game says little of how one plays now, so it is not analysed unasked. */
export const LATEST_ANALYSED = 60;

export interface Trend {
  readonly variant: VariantId;
  readonly games: number;
  readonly wins: number;
  /** Of those of the latest games that went far enough, oldest first. */
  readonly accuracies: readonly number[];
  /** The mean of the latest games, against that of as many before them. */
  readonly change?: {
    readonly games: number;
    readonly earlier: number;
    readonly later: number;
    readonly isClear: boolean;
  };
  readonly hasYardstick: boolean;
  readonly placement?: ReturnType<typeof placementText>;
}

const YARDSTICKS: Partial<Record<VariantId, Yardstick>> = fits;
const FEWEST_TO_COMPARE = 3;

/** A change is clear when it is more than twice its standard error. */
function changeIn(accuracies: readonly number[]): Trend['change'] {
  const games = Math.min(GAMES_TO_PLACE, Math.floor(accuracies.length / 2));
  if (games < FEWEST_TO_COMPARE) return undefined;
  const [before, after] = [accuracies.slice(-2 * games, -games), accuracies.slice(-games)];
  const [earlier, later] = [mean(before), mean(after)];
  const error = Math.hypot(standardError(before), standardError(after));
  return { games, earlier, later, isClear: Math.abs(later - earlier) > 2 * error };
}

function trendOf(variant: VariantId, games: readonly GameRecord[], digests: readonly Digest[]): Trend {
  const latest = new Set(games.slice(0, LATEST_ANALYSED).map(({ id }) => id));
  const inOrder = digests.filter(({ game }) => latest.has(game.id)).sort((a, b) => a.game.created - b.game.created);
  const accuracies = inOrder.flatMap(({ accuracy }) => accuracy ?? []);
  const yardstick = YARDSTICKS[variant];
  const canPlace = yardstick && accuracies.length >= FEWEST_GAMES_TO_PLACE;
  return {
    variant,
    games: games.length,
    wins: games.filter(countsAsWon).length,
    accuracies,
    change: changeIn(accuracies),
    hasYardstick: yardstick !== undefined,
    placement: canPlace ? placementText(yardstick, accuracies.slice(-GAMES_TO_PLACE)) : undefined,
  };
}

/** One for each variant played, the most played first. `games` are all the player's own, the latest first. */
export function trendsIn(games: readonly GameRecord[], digests: readonly Digest[]): Trend[] {
  const gamesOf = (variant: VariantId): GameRecord[] => games.filter((game) => game.variant === variant);
  const variants = [...new Set(games.map(({ variant }) => variant))];
  return variants.map((variant) => trendOf(variant, gamesOf(variant), digests)).sort((a, b) => b.games - a.games);
}

export function changeText({ games, earlier, later, isClear }: NonNullable<Trend['change']>): string {
  const figures = `${Math.round(later)} in your last ${games} games, and ${Math.round(earlier)} in the ${games} before`;
  if (!isClear) return `Accuracy was ${figures}: no more of a change than chance would give.`;
  return `Accuracy is ${later > earlier ? 'rising' : 'falling'}: it was ${figures}.`;
}
