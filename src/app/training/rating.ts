// The player's puzzle rating, by Glicko-2: each first try is a game against the puzzle's difficulty.
import rate from 'glicko2-lite';
import type { ProgressRecord } from '../storage/training/progress-record';

export interface Rating {
  readonly rating: number;
  /** How unsure it is: one standard deviation. */
  readonly deviation: number;
  readonly volatility: number;
}

export const FIRST_RATING: Rating = { rating: 1200, deviation: 300, volatility: 0.06 };
/** Difficulties come from a program's search, so they are taken to be this unsure. */
const PUZZLE_DEVIATION = 120;
const PROVISIONAL_DEVIATION = 110;

export const isProvisional = ({ deviation }: Rating): boolean => deviation > PROVISIONAL_DEVIATION;

function after({ rating, deviation, volatility }: Rating, difficulty: number, right: boolean): Rating {
  const next = rate(rating, deviation, volatility, [[difficulty, PUZZLE_DEVIATION, Number(right)]]);
  return { rating: next.rating, deviation: next.rd, volatility: next.vol };
}

/** The rating at the start, and after each rated puzzle. */
export function ratingHistory(firstTries: ProgressRecord['firstTries']): Rating[] {
  const tries = Object.values(firstTries).flatMap((tried) => tried ?? []);
  const history = [FIRST_RATING];
  for (const { difficulty, right } of tries.sort((a, b) => a.at - b.at)) {
    if (difficulty !== undefined) history.push(after(history[history.length - 1], difficulty, right));
  }
  return history;
}

export const ratingOf = (firstTries: ProgressRecord['firstTries']): Rating =>
  ratingHistory(firstTries).at(-1) ?? FIRST_RATING;

/** A rating that rests on few puzzles ends in a question mark. */
export const ratingText = (rating: Rating): string => `${Math.round(rating.rating)}${isProvisional(rating) ? '?' : ''}`;
