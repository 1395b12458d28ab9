// What an accuracy means: how often a program that plays as accurately wins. The lines are fitted by
// `npm run research -- yardstick`.
import { percent } from '../../base/english';
import { mean } from '../../base/numbers';

/** A straight line from the mean accuracy of ten games to the log-odds of a win, in one variant. */
export interface Yardstick {
  readonly intercept: number;
  readonly slope: number;
  /** How far the line misses a program from ten of its games, in log-odds: one standard deviation. */
  readonly misfit: number;
  /** How much one player's accuracy varies from game to game: one standard deviation. */
  readonly gameSpread: number;
  /** The win rates of the weakest and the strongest program. Beyond them the line is a guess. */
  readonly weakest: number;
  readonly strongest: number;
}

/** A win rate, and the range in which the true one probably lies. */
export interface Placement {
  readonly winRate: number;
  readonly low: number;
  readonly high: number;
}

export const GAMES_TO_PLACE = 10;
export const FEWEST_GAMES_TO_PLACE = 3;
const NINE_IN_TEN = 1.645;

const rateAt = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function place({ intercept, slope, misfit, gameSpread }: Yardstick, accuracies: readonly number[]): Placement {
  const logOdds = intercept + slope * mean(accuracies);
  // The misfit already holds the luck of ten games. Fewer games add to it.
  const moreLuck = slope * gameSpread * Math.sqrt(Math.max(0, 1 / accuracies.length - 1 / GAMES_TO_PLACE));
  const doubt = NINE_IN_TEN * Math.hypot(misfit, moreLuck);
  return { winRate: rateAt(logOdds), low: rateAt(logOdds - doubt), high: rateAt(logOdds + doubt) };
}

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const inWords = (count: number): string => NUMBERS[count] ?? String(count);

/** `one in six`, `seven in ten`. */
export function oddsText(winRate: number): string {
  if (winRate > 0.37) return `${inWords(Math.min(9, Math.round(10 * winRate)))} in ten`;
  const games = 1 / winRate;
  const step = games > 20 ? 5 : 1;
  return `one in ${inWords(step * Math.round(games / step))}`;
}

/** The placement in a sentence, and its uncertainty in another. */
export function placementText(yardstick: Yardstick, accuracies: readonly number[]): { claim: string; doubt: string } {
  const { winRate, low, high } = place(yardstick, accuracies);
  const opening = `Over your last ${inWords(accuracies.length)} games you played`;
  const doubt = `That is ${percent(winRate)} of games, and the true figure is probably between ${percent(low)} and ${percent(high)}.`;
  const beyond = (how: string, program: string, rate: number): { claim: string; doubt: string } => ({
    claim: `${opening} ${how} accurately than the ${program} program measured, which wins about ${oddsText(rate)}.`,
    doubt: `Past the measured programs it is only a guess: somewhere between ${percent(low)} and ${percent(high)}.`,
  });
  if (winRate < yardstick.weakest) return beyond('less', 'weakest', yardstick.weakest);
  if (winRate > yardstick.strongest) return beyond('more', 'strongest', yardstick.strongest);
  return { claim: `${opening} like a program that wins about ${oddsText(winRate)}.`, doubt };
}
