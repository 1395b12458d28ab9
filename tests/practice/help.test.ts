import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { append } from '../../src/game/tree';
import { isExercise, readExercise } from '../../src/lessons/exercise';
import { questionOf } from '../../src/lessons/exercise-question';
import { readLesson } from '../../src/lessons/lesson';
import { puzzlesIn } from '../../src/lessons/puzzles/puzzle-file';
import { hintsAt, solutionSteps } from '../../src/practice/help';
import { movesIn, tablesOf } from '../../src/rules/play';
import { tableKey } from '../../src/rules/position';
import { moveLabel } from '../../src/wording/speech';

const textsIn = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
const questions = [
  ...textsIn('lessons', '.md').flatMap((text) => readLesson('a.md', text).boards.map(({ board }) => board)),
  ...textsIn('lessons/puzzles', '.spider').map((text) => readExercise(puzzlesIn(text)[0].log)),
]
  .filter(isExercise)
  .map(questionOf);

it('a solution’s steps hold its moves, in order', () => {
  expect(questions.length).toBeGreaterThan(150);
  for (const question of questions) expect(movesIn(solutionSteps(question))).toEqual(question.solution);
});

it('along any solution, the last hint is the next move, and no hint names a move that has been made', () => {
  for (const question of questions) {
    const { from, solution } = question;
    const tables = tablesOf({ start: from.position, moves: solution });
    const labels = solution.map((move, at) => moveLabel(tables[at], move));
    const keys = tables.slice(0, -1).map(tableKey);
    let node = from;
    for (const [at, move] of solution.entries()) {
      const hints = hintsAt(question, node);
      // A twin's move, or the same move later on, has the same name.
      const made = labels.slice(0, at).filter((label) => !labels.slice(at).some((later) => later.includes(label)));
      const naming = hints.filter(({ text }) => made.some((label) => text.includes(label)));
      // Where a solution comes back to a table, the hint leaves out the detour.
      const next = solution[keys.lastIndexOf(keys[at])];
      expect([hints.at(-1).restOfStep[0], naming], question.task).toEqual([next, []]);
      node = append(node, move);
    }
  }
});
