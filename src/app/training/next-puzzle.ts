// Which puzzle comes next. Mined puzzles and the player's own mistakes share one spaced queue.
import { type Random, twister } from '../../base/random';
import type { PuzzleEntry } from '../../lessons/puzzles/puzzle-file';
import { THEME_IDS, type ThemeId } from '../../lessons/puzzles/themes';
import { VARIANT_IDS, type VariantId } from '../../rules/variant';
import type { ProgressRecord } from '../storage/training/progress-record';
import { isDueToday, isReady, startOfDay } from '../storage/training/spaced-queue';
import type { Mistake } from './digest';
import { ratingOf } from './rating';

/** What the player has asked for. `own` is their own mistakes, of one idea if that is given. */
export interface PuzzleFilter {
  readonly theme?: ThemeId | 'own';
  readonly variant?: VariantId;
  readonly idea?: string;
}

export interface Pool {
  readonly mined: readonly PuzzleEntry[];
  /** The latest game's first. */
  readonly own: readonly Pick<Mistake, 'id' | 'variant' | 'why'>[];
}

/** A lost game can hold a dozen mistakes. So many new ones a day leave room for everything else. */
export const NEW_MISTAKES_A_DAY = 5;
/** New puzzles lie this far below the rating, so that about two in three are solved. */
const BELOW_RATING = 100;
/** Any puzzle that comes this near to the best fit may be chosen. */
const LEEWAY = 60;
const DAILY_DIFFICULTIES = [1150, 1500];

/** The choice that an address holds. What it does not know, it leaves out. */
export const choiceIn = (query: Record<string, unknown>): PuzzleFilter => ({
  theme: [...THEME_IDS, 'own' as const].find((id) => id === query.theme),
  variant: VARIANT_IDS.find((id) => id === query.variant),
  idea: query.theme === 'own' && typeof query.idea === 'string' ? query.idea : undefined,
});

export function narrowed({ mined, own }: Pool, { theme, variant, idea }: PuzzleFilter): Pool {
  const inVariant = (puzzle: { variant: VariantId }): boolean => !variant || puzzle.variant === variant;
  const takesOwn = !theme || theme === 'own';
  return {
    mined: mined.filter((entry) => inVariant(entry) && (!theme || entry.theme === theme)),
    own: own.filter((mistake) => takesOwn && inVariant(mistake) && (!idea || mistake.why.idea === idea)),
  };
}

const idsIn = ({ mined, own }: Pool): string[] => [...new Set([...own, ...mined].map(({ id }) => id))];

const unseenMistakes = ({ own }: Pool, { drill }: ProgressRecord): string[] =>
  idsIn({ own, mined: [] }).filter((id) => !drill[id]);

function newMistakesForToday(pool: Pool, progress: ProgressRecord, now: number): string[] {
  const begun = Object.values(progress.firstTries).filter(
    (tried) => tried && tried.difficulty === undefined && tried.at >= startOfDay(now),
  );
  return unseenMistakes(pool, progress).slice(0, Math.max(0, NEW_MISTAKES_A_DAY - begun.length));
}

/** The puzzles that come back today, the longest due first. */
function repeatsForToday(pool: Pool, { drill }: ProgressRecord, now: number): { id: string; ready: boolean }[] {
  const queued = idsIn(pool).flatMap((id) => {
    const box = drill[id];
    return box && isDueToday(box, now) ? { id, due: box.due, ready: isReady(box, now) } : [];
  });
  return queued.sort((a, b) => a.due - b.due);
}

export function dueToday(pool: Pool, progress: ProgressRecord, now: number): { repeats: number; mistakes: number } {
  return {
    repeats: repeatsForToday(pool, progress, now).length,
    mistakes: newMistakesForToday(pool, progress, now).length,
  };
}

function newNearRating({ mined }: Pool, progress: ProgressRecord, pick: Random): string | undefined {
  const wanted = ratingOf(progress.firstTries).rating - BELOW_RATING;
  const distance = ({ difficulty }: PuzzleEntry): number => Math.abs(difficulty - wanted);
  const unseen = mined.filter(({ id }) => !progress.drill[id]).sort((a, b) => distance(a) - distance(b));
  if (unseen.length === 0) return undefined;
  const near = unseen.filter((entry) => distance(entry) <= distance(unseen[0]) + LEEWAY);
  return near[pick(near.length)].id;
}

/** Repeats that are ready, then today's new mistakes, then a new puzzle near the rating, then whatever is left. */
export function nextPuzzle(pool: Pool, progress: ProgressRecord, now: number, pick: Random): string | undefined {
  const repeats = repeatsForToday(pool, progress, now);
  return (
    repeats.find(({ ready }) => ready)?.id ??
    newMistakesForToday(pool, progress, now).at(0) ??
    newNearRating(pool, progress, pick) ??
    unseenMistakes(pool, progress).at(0) ??
    repeats.at(0)?.id
  );
}

/** The player's own date as a number, such as 20270131. */
export function dayNumber(now: number): number {
  const date = new Date(now);
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

/** The same for everybody on one date, and of middling difficulty. */
export function puzzleOfDay(mined: readonly PuzzleEntry[], day: number): PuzzleEntry {
  const [easiest, hardest] = DAILY_DIFFICULTIES;
  const middling = mined.filter(({ difficulty }) => difficulty >= easiest && difficulty <= hardest);
  return middling[twister(BigInt(day))(middling.length)];
}
