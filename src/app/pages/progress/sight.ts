// A player's sight, from the steps that they found in their latest games and puzzles.
import { range, sum } from '../../../base/numbers';
import { puzzleGameFor } from '../../training/puzzle-game';
import { MEASURED } from '../../../method/measured';
import { type Sight, SIGHTS } from '../../../method/sight';
import type { Tally } from '../../../method/steps-found';
import type { VariantId } from '../../../rules/variant';
import type { ProgressRecord } from '../../storage/training/progress-record';
import type { Digest } from '../../training/digest';

/** One measure takes so many games and puzzles. */
const [GAMES, PUZZLES] = [10, 40];
const LENGTHS = range(1, 4);
/** Somebody who cannot see steps of a length still stumbles on this share, and somebody who can misses some. */
const [BY_CHANCE, BY_SIGHT] = [0.3, 0.75];
/** A length that has seldom come up leans on a guess, which weighs as much as this many steps. */
const WEIGHT_OF_GUESS = 1;
/** The fewest steps that give a measure, and the fewest that give one worth comparing. */
const [FEWEST_STEPS, ENOUGH_STEPS] = [12, 40];
/** Of one length, the fewest steps that can show it to be easy. */
const FEWEST_OF_A_LENGTH = 8;

export interface Measure {
  readonly sight: number;
  /** For steps of one run move, of two, and so on. */
  readonly tallies: readonly Tally[];
  readonly games: number;
  readonly puzzles: number;
  /** It rests on few steps. */
  readonly isRough: boolean;
}

export const added = (all: readonly (readonly Tally[])[]): Tally[] =>
  LENGTHS.map((_, at) => ({
    met: sum(all.map((tallies) => tallies[at].met)),
    found: sum(all.map((tallies) => tallies[at].found)),
  }));

/** Each length adds up to one, and never more than the length before it. */
export function sightOf(tallies: readonly Tally[]): number {
  let [sight, seen] = [0, 1];
  for (const [at, { met, found }] of tallies.entries()) {
    // Everybody can be taken to see one run move, and a longer step half as well as the one before.
    const guess = BY_CHANCE + (BY_SIGHT - BY_CHANCE) * (at === 0 ? 1 : seen / 2);
    const share = (found + WEIGHT_OF_GUESS * guess) / (met + WEIGHT_OF_GUESS);
    seen = Math.max(0, Math.min(seen, (share - BY_CHANCE) / (BY_SIGHT - BY_CHANCE)));
    sight += seen;
  }
  return sight;
}

const stepsIn = (tallies: readonly Tally[]): number => sum(tallies.map(({ met }) => met));

/** The first try at a puzzle is one step, of the length that the puzzle needs. The latest come first. */
function puzzleTallies(firstTries: ProgressRecord['firstTries'], variant: VariantId): Tally[][] {
  const tries = Object.values(firstTries).flatMap((tried) => (tried?.step?.variant === variant ? tried : []));
  return tries
    .sort((a, b) => b.at - a.at)
    .map(({ step, right }) =>
      LENGTHS.map((length) => (length === step?.runMoves ? { met: 1, found: Number(right) } : { met: 0, found: 0 })),
    );
}

/** The measure of the latest games and puzzles of a variant, and that of those before them. */
export function measuresOf(
  digests: readonly Digest[],
  firstTries: ProgressRecord['firstTries'],
  variant: VariantId,
): { now?: Measure; before?: Measure } {
  const allGames = digests
    .flatMap(({ steps, variant: played }) => (steps && played === variant ? [steps.tallies] : []))
    .filter((tallies) => stepsIn(tallies) > 0);
  const allPuzzles = puzzleTallies(firstTries, puzzleGameFor(variant));
  const [now, before] = [0, 1].map((back) => {
    const games = allGames.slice(back * GAMES, (back + 1) * GAMES);
    const puzzles = allPuzzles.slice(back * PUZZLES, (back + 1) * PUZZLES);
    const tallies = added([...games, ...puzzles]);
    if (stepsIn(tallies) < FEWEST_STEPS) return undefined;
    const isRough = stepsIn(tallies) < ENOUGH_STEPS;
    return { sight: sightOf(tallies), tallies, games: games.length, puzzles: puzzles.length, isRough };
  });
  return { now, before: before?.isRough ? undefined : before };
}

/** What the method wins, read between the sights at which it was measured. Undefined in a game where it was not. */
export function winRateAt(sight: number, variant: VariantId): number | undefined {
  const ladder = MEASURED.ladder[variant];
  if (!ladder) return undefined;
  const rates = [0, ...SIGHTS.map((each) => ladder[each].wins / ladder[each].games)];
  const below = Math.floor(sight);
  return rates[below] + (sight - below) * (rates[below + 1] - rates[below]);
}

/** The setting after this one, once the player sees all that this one asks. */
export function nextSetting({ sight, tallies, isRough }: Measure, setting: Sight): Sight | undefined {
  const isEasy = !isRough && sight >= setting && tallies[setting - 1].met >= FEWEST_OF_A_LENGTH;
  return isEasy ? SIGHTS.find((each) => each > setting) : undefined;
}
