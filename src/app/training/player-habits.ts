// What a player gets wrong again and again: the marks of their latest games, grouped by the idea behind each.
import { counted } from '../../base/english';
import { sum } from '../../base/numbers';
import { THEME_IDS, type ThemeId } from '../../lessons/puzzles/themes';
import { adviceOn, type Digest, type Mistake } from './digest';

/** Habits change, so only so many games count. */
export const HABIT_GAMES = 30;

export interface PlayerHabit {
  readonly idea: string;
  readonly title: string;
  readonly advice: string;
  readonly lesson: string;
  /** The puzzles that train it. */
  readonly theme: ThemeId;
  /** The win chance that it gives up in an average game. */
  readonly cost: number;
  /** In how many games it came up. */
  readonly games: number;
  /** The costliest first. */
  readonly examples: readonly Mistake[];
}

/** For the lessons that have no puzzle theme of their own, the nearest. */
const NEAREST_THEMES: Partial<Record<string, ThemeId>> = {
  'count-sure-turns': 'expose-hidden-cards',
  'mixed-run-trap': 'sort-suits',
  'which-suit-to-finish': 'see-the-set',
  'when-to-take-a-set': 'see-the-set',
};

const themeFor = (lesson: string): ThemeId =>
  THEME_IDS.find((id) => id === lesson) ?? NEAREST_THEMES[lesson] ?? 'which-column-to-open';

/** The costliest first, from digests with the latest first. */
export function habitsIn(digests: readonly Digest[]): PlayerHabit[] {
  const latest = digests.slice(0, HABIT_GAMES);
  const mistakes = latest.flatMap((digest) => digest.mistakes).sort((a, b) => b.loss - a.loss);
  const ideas = new Set(mistakes.map(({ why }) => why.idea));
  const habits = [...ideas].map((idea) => {
    const examples = mistakes.filter(({ why }) => why.idea === idea);
    const { title, lesson } = examples[0].why;
    const cost = sum(examples.map(({ loss }) => loss)) / latest.length;
    const games = new Set(examples.map(({ game }) => game.id)).size;
    return { idea, title, advice: adviceOn(examples[0]), lesson, theme: themeFor(lesson), cost, games, examples };
  });
  return habits.sort((a, b) => b.cost - a.cost);
}

export function costText({ examples, games, cost }: PlayerHabit): string {
  const points = Math.round(100 * cost);
  const price = points > 0 ? `about ${counted(points, 'point')}` : 'less than a point';
  const times = examples.length === 1 ? 'once' : `${examples.length} times in ${counted(games, 'game')}`;
  return `Marked ${times}. It costs you ${price} of win chance a game.`;
}
