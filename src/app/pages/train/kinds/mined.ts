import { tagValue } from '../../../../game/tags';
import { readExercise } from '../../../../lessons/exercise';
import { questionOf } from '../../../../lessons/exercise-question';
import type { PuzzleEntry } from '../../../../lessons/puzzles/puzzle-file';
import { THEMES } from '../../../../lessons/puzzles/themes';
import { fetchPuzzle } from '../../../training/catalogue';
import type { Puzzle, PuzzleKind } from '../puzzle';

/** By goal, where the usual words would leave out that a try ends at its first new card. */
const TASKS: Partial<Record<string, string>> = {
  best: 'Find the best plan, up to the next new card.',
  'turn, empty, sure': 'Empty a column, then turn a card and keep the gap.',
};

export function minedPuzzle({ id, theme, difficulty }: PuzzleEntry, log: string): Puzzle {
  const exercise = readExercise(log);
  const question = questionOf(exercise);
  const [goal = '', source, rollouts] = ['Goal', 'Source', 'Rollouts'].map((tag) => tagValue(exercise.game.tags, tag));
  return {
    ...question,
    id,
    difficulty,
    task: TASKS[goal] ?? question.task,
    idea: THEMES[theme].tip,
    // Suit joins are hard to count by eye, so the player is told how far they have got.
    tellsProgress: !question.goal.best,
    // Rollouts have refuted the puzzle's variations, and every single move to a new card.
    isRefuted: (end) => end.ply === 1 || question.remarkOn?.(end) !== undefined,
    about: [
      ...(rollouts ? [`${rollouts} In a rollout, a program plays on with the unseen cards shuffled.`] : []),
      `${source ? `${source}. ` : ''}Difficulty ${difficulty}, as measured by a program, not by people.`,
    ],
    links: [{ text: `Lesson: ${THEMES[theme].name}`, to: `/learn/${theme}` }],
  };
}

export const open: PuzzleKind = async (id) => {
  const mined = await fetchPuzzle(id);
  return mined && minedPuzzle(mined.entry, mined.log);
};
