// Which puzzle comes next. Mined puzzles and the player's own mistakes share one spaced queue.
import type { Idea } from '../../analysis/types';
import { type Random, twister } from '../../base/random';
import { isPlainTurn, type PuzzleEntry, variantInId } from '../../lessons/puzzles/puzzle-file';
import { THEME_IDS, type ThemeId } from '../../lessons/puzzles/themes';
import { VARIANT_IDS, type VariantId } from '../../rules/variant';
import type { ProgressRecord } from '../storage/training/progress-record';
import { type Boxes, isDueToday, isReady, startOfDay } from '../storage/training/spaced-queue';
import type { OwnTable } from './digest';
import { puzzleGameFor } from './puzzle-game';
import { ratingOf } from './rating';

/** What the player has asked for. `own` is their own mistakes. With no variant, it is the game that they have chosen. */
export interface PuzzleFilter {
  readonly theme?: ThemeId | 'own';
  readonly variant?: VariantId;
  /** A habit to train. */
  readonly idea?: Idea;
}

export interface Pool {
  readonly mined: readonly PuzzleEntry[];
  /** The latest game's first. */
  readonly own: readonly Pick<OwnTable, 'id' | 'variant' | 'why'>[];
}

/** For each kind of mark, the puzzles whose tables invite that mistake. */
export const THEMES_FOR: Record<Idea, readonly ThemeId[]> = {
  'missed-step': ['the-safe-step', 'turn-or-keep-the-gap'],
  'spoiled-step': ['turn-or-keep-the-gap'],
  'wrong-turn': ['which-column-to-open'],
  'poor-deal': ['the-deal', 'tidy-before-the-deal'],
  'mixed-run-trap': ['mixed-run-trap'],
};
const IDEAS = Object.keys(THEMES_FOR) as Idea[];

/** A lost game can hold a dozen mistakes. So many new ones a day leave room for everything else. */
export const NEW_MISTAKES_A_DAY = 5;
/** New puzzles lie this far below the rating, so that about two in three are solved. */
const BELOW_RATING = 100;
/** Any puzzle that comes this near to the best fit may be chosen. */
const LEEWAY = 60;
/** At any rating, one new puzzle in so many is a plain turn, so that the player cannot count on there being a step. */
const PLAIN_TURN_IN = 6;
const DAILY_SIGHTS = [2, 3];

/** The choice that an address holds. What it does not know, it leaves out. */
export const choiceIn = (query: Record<string, unknown>): PuzzleFilter => ({
  theme: [...THEME_IDS, 'own' as const].find((id) => id === query.theme),
  variant: VARIANT_IDS.find((id) => id === query.variant),
  idea: IDEAS.find((id) => id === query.idea),
});

/** The variant of the new puzzles, for a player of this game. */
const variantOf = ({ theme, variant }: PuzzleFilter, game: VariantId): VariantId =>
  puzzleGameFor(variant ?? game, theme === 'own' ? undefined : theme);

/** The variants whose lists it takes to choose a puzzle: that of the new ones, and those of today's repeats. */
export function variantsFor(choice: PuzzleFilter, game: VariantId, drill: Boxes, now: number): VariantId[] {
  const due = Object.entries(drill).flatMap(([id, box]) => (box && isDueToday(box, now) && variantInId(id)) || []);
  return [variantOf(choice, game), ...due];
}

/** With nothing asked for, new puzzles are of the main kind and the player's game, and any repeat may come back. */
export function narrowed({ mined, own }: Pool, choice: PuzzleFilter, game: VariantId, drill: Boxes): Pool {
  const { theme, variant, idea } = choice;
  const themes = theme ? [theme] : idea && THEMES_FOR[idea];
  const ofNew = variantOf(choice, game);
  const isRepeat = (id: string): boolean => !themes && drill[id] !== undefined;
  const takesOwn = (table: Pool['own'][number]): boolean =>
    table.variant === (variant ?? game) || (!variant && (theme === 'own' || isRepeat(table.id)));
  return {
    mined: mined.filter((entry) => {
      if (isRepeat(entry.id)) return !variant || entry.variant === ofNew;
      return entry.variant === ofNew && (themes ? themes.includes(entry.theme) : entry.sight !== undefined);
    }),
    own: theme && theme !== 'own' ? [] : own.filter((table) => takesOwn(table) && (!idea || table.why?.idea === idea)),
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
  const wantsPlain = pick(PLAIN_TURN_IN) === 0;
  const ofSort = unseen.filter((entry) => isPlainTurn(entry) === wantsPlain);
  const left = ofSort.length > 0 ? ofSort : unseen;
  const near = left.filter((entry) => distance(entry) <= distance(left[0]) + LEEWAY);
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

/** The same for every player of one game on one date, and of middling sight. */
export function puzzleOfDay(mined: readonly PuzzleEntry[], day: number): PuzzleEntry {
  const middling = mined.filter(({ sight = 0 }) => DAILY_SIGHTS.includes(sight));
  return middling[twister(BigInt(day))(middling.length)];
}
