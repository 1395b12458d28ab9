// Programs of known strength, and the accuracy of their games.
import { range } from '../../base/numbers';
import type { Batch } from '../../jobs/node/batch';
import { GAMES_TO_PLACE } from '../../lessons/yardstick/placement';
import type { VariantId } from '../../rules/variant';
import type { Weakness } from '../weak-players';
import { programWins, scoredGame, type ScoredGame } from './yardstick.job';

/** Some see little and judge well, and some the other way round, so that the fit rests on no one kind of weakness. */
const PLAYERS: readonly Weakness[] = [
  { budget: 45, noise: 0.08 },
  { budget: 60, noise: 0.14 },
  { budget: 70, noise: 0.03 },
  { budget: 80, noise: 0.1 },
  { budget: 120, noise: 0.18 },
  { budget: 130, noise: 0.04 },
  { budget: 180, noise: 0.1 },
  { budget: 300, noise: 0.02 },
  // These two are weak enough to lose most games of two suits.
  { budget: 25, noise: 0.15 },
  { budget: 35, noise: 0.35 },
];

/** Strength is measured on other deals than accuracy is. */
const STRENGTH = { firstDeal: 5_000_000, games: 150 };
const SCORED = { firstDeal: 5_100_000, games: 3 * GAMES_TO_PLACE };

export interface Program {
  readonly player: Weakness;
  readonly winRate: number;
  readonly games: readonly ScoredGame[];
}

/** A program's games, in as many as place a player. */
export const samplesOf = (games: readonly ScoredGame[]): ScoredGame[][] =>
  range(0, Math.ceil(games.length / GAMES_TO_PLACE)).map((at) =>
    games.slice(at * GAMES_TO_PLACE, (at + 1) * GAMES_TO_PLACE),
  );

export async function measurePrograms(batch: Batch, variant: VariantId): Promise<Program[]> {
  const programs: Program[] = [];
  for (const [index, player] of PLAYERS.entries()) {
    const gamesFrom = (first: number, games: number) => range(first, games).map((deal) => ({ variant, player, deal }));
    const wins = await batch.run(programWins, gamesFrom(STRENGTH.firstDeal, STRENGTH.games));
    // Each program has deals of its own, so one that is left out of a fit shares nothing with it.
    const games = await batch.run(scoredGame, gamesFrom(SCORED.firstDeal + index * 1000, SCORED.games));
    // Half a win and half a loss keep the log-odds finite.
    programs.push({ player, winRate: (wins.filter(Boolean).length + 0.5) / (wins.length + 1), games });
  }
  return programs;
}
