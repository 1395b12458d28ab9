// What the training pages say of a choice of puzzles, and of the queue.
import { counted, listed } from '../../base/english';
import { THEMES } from '../../lessons/puzzles/themes';
import { IDEA_WORDS } from '../../wording/ideas';
import { type Box, startOfDay } from '../storage/training/spaced-queue';
import type { PuzzleFilter } from './next-puzzle';

const DAY = 86_400_000;
const RELATIVE = new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' });

export function choiceLabel({ theme, idea }: PuzzleFilter): string {
  if (theme) return theme === 'own' ? 'Your mistakes' : THEMES[theme].name;
  return idea ? IDEA_WORDS[idea].title : 'Choose';
}

/** `tomorrow`, `in 4 days`. */
export function whenDue({ box, due }: Box, now: number): string {
  if (box === 0) return 'in a few minutes';
  return RELATIVE.format(Math.round((startOfDay(due) - startOfDay(now)) / DAY), 'day');
}

/** `3 to repeat and 2 new mistakes of your own`. Empty when nothing is due. */
export function dueLabel({ repeats, mistakes }: { repeats: number; mistakes: number }): string {
  const parts = [
    repeats > 0 ? `${repeats} to repeat` : '',
    mistakes > 0 ? `${counted(mistakes, 'new mistake')} from your own games` : '',
  ];
  return listed(parts.filter(Boolean));
}
