import { counted } from '../../../../base/english';
import { tagValue } from '../../../../game/tags';
import { readExercise } from '../../../../lessons/exercise';
import { questionOf } from '../../../../lessons/exercise-question';
import { isPlainTurn, type PuzzleEntry } from '../../../../lessons/puzzles/puzzle-file';
import { type Theme, THEMES } from '../../../../lessons/puzzles/themes';
import { withinSight } from '../../../../method/steps';
import { stepOf } from '../../../../wording/steps';
import { fetchPuzzle } from '../../../training/catalogue';
import type { Puzzle, PuzzleKind } from '../puzzle';
import { checklistLink, PLAY_ON } from '../words';

/** By goal, where the usual words would leave out that a try ends at its first new card. */
const TASKS: Partial<Record<string, string>> = {
  best: PLAY_ON,
  'turn, empty, sure': 'Empty a column, then turn a card and keep the gap.',
};

export function minedPuzzle(entry: PuzzleEntry, log: string): Puzzle {
  const { id, theme, variant, difficulty, sight } = entry;
  const { name, tip, rule }: Theme = THEMES[theme];
  const exercise = readExercise(log);
  const question = questionOf(exercise);
  const task = TASKS[tagValue(exercise.game.tags, 'Goal') ?? ''] ?? question.task;
  const puzzle = { ...question, id, difficulty, task, idea: tip };
  // Suit joins are hard to count by eye, so a drill tells the player how far they have got.
  if (!sight || !rule)
    return { ...puzzle, tellsProgress: true, links: [{ text: `Lesson: ${name}`, to: `/learn/${theme}` }] };

  const links = [checklistLink(variant, rule)];
  if (isPlainTurn(entry)) return { ...puzzle, links, about: 'There was no safe step, so a plain turn was right.' };
  return {
    ...puzzle,
    links,
    writtenSteps: withinSight({ start: question.from.position, moves: question.solution }, sight)?.steps.map(stepOf),
    step: { variant, runMoves: sight },
    about: `This one needs sight ${sight}: it has a step of ${counted(sight, 'run move')}.`,
  };
}

export const open: PuzzleKind = async (id) => {
  const mined = await fetchPuzzle(id);
  return mined && minedPuzzle(mined.entry, mined.log);
};
