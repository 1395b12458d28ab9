import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { judgeAnswer } from '../../src/api/answer';
import { appendAll, endOf, lineAfter, lineTo, movesOf } from '../../src/game/tree';
import { isExercise, wrongTriesOf } from '../../src/lessons/exercise';
import { questionOf } from '../../src/lessons/exercise-question';
import { readLesson } from '../../src/lessons/lesson';
import { measurements } from '../../src/lessons/measurements';
import { rivalTables } from '../../src/lessons/method-figures';
import { countOf } from '../../src/method/count';
import { METHODS } from '../../src/method/method';
import { methodLine } from '../../src/method/plan';
import { ruleOn } from '../../src/practice/ruling';
import { cardLabel } from '../../src/rules/card';
import { quickTurns } from '../../src/rules/line';
import { DEAL } from '../../src/rules/move';
import { isSmall } from '../../src/rules/position';
import { falseClaims, namedCards } from './claims';

const course = readdirSync('lessons')
  .filter((name) => name.endsWith('.md'))
  .sort()
  .map((name) => {
    const text = readFileSync(`lessons/${name}`, 'utf8');
    const lesson = readLesson(name, text);
    return { name, text, lesson, boards: lesson.boards.map(({ board }) => board) };
  });

const nodesFrom = (node) => [node, ...node.children.flatMap(nodesFrom)];
const exercisesIn = (lessons) => lessons.flatMap(({ boards }) => boards.filter(isExercise));

async function stateAfter(exercise, moves) {
  const question = questionOf(exercise);
  return (await ruleOn(question, appendAll(question.from, moves), judgeAnswer)).state;
}

const shownOn = ({ game }) =>
  nodesFrom(game.root).flatMap(({ position }) =>
    position.columns.flatMap(({ up }) => up.map(({ card }) => cardLabel(card))),
  );

describe('the course', () => {
  it.each(course)('$name has no fault, and types no figure', ({ text, lesson }) => {
    expect(lesson.problems).toEqual([]);
    expect(text).not.toMatch(/\d ?(%|points|per cent|in 100)/);
  });

  it.each(course)('$name sets its tasks in cards, not codes, and means one thing by "turn"', ({ text, boards }) => {
    expect(boards.map(({ task }) => task).join()).not.toMatch(/\b(10|[2-9TJQKA])[CDHS]\b/);
    expect(text).not.toMatch(/\b(your turn\b(?!s)|in turn|turn(s|ed)? (out|up|round))\b/i);
  });

  it.each(course)('$name says only what its boards bear out', ({ boards }) => {
    expect(boards.flatMap(({ game }) => falseClaims(game))).toEqual([]);
  });

  it.each(course)('$name names only cards that are on the boards beside the words', ({ text, lesson }) => {
    const strays = [];
    let inFence = false;
    text.split('\n').forEach((line, index) => {
      if (line.startsWith('```')) inFence = !inFence;
      const above = lesson.boards.findLastIndex((placed) => placed.line <= index + 1);
      const near = inFence ? [above] : [above, above + 1];
      const shown = near.flatMap((at) => (lesson.boards[at] ? shownOn(lesson.boards[at].board) : []));
      strays.push(...namedCards(line).flatMap((card) => (shown.includes(card) ? [] : `${index + 1}: ${card}`)));
    });
    expect(strays).toEqual([]);
  });

  it('passes no try that it calls wrong', async () => {
    const tries = exercisesIn(course).flatMap((board) => wrongTriesOf(board).map((end) => [board, end]));
    expect(tries.filter(([{ goal }]) => goal.best).length).toBeGreaterThanOrEqual(15);
    for (const [board, end] of tries)
      expect(await stateAfter(board, movesOf(lineTo(end))), end.comments[0]).not.toBe('solved');
  });

  it('lets the reader deal after getting ready to', async () => {
    const ready = exercisesIn(course).filter(({ goal }) => goal.deals);
    expect(ready.length).toBeGreaterThanOrEqual(18);
    for (const board of ready)
      expect(await stateAfter(board, [...questionOf(board).solution, DEAL]), board.log).toBe('solved');
  });

  it('passes no turn in a longer column, where it teaches to open the shortest', async () => {
    const exercises = exercisesIn(
      course.filter(({ name }) => /which-column|fill-the-gap|spiderette-opening/.test(name)),
    );
    expect(exercises).toHaveLength(6);
    for (const board of exercises) {
      const start = board.game.root.position;
      const hiddenUnder = ({ from }) => start.columns[from].down.length;
      const fewest = hiddenUnder(endOf(board.game.root).action);
      for (const move of quickTurns(start).filter((each) => hiddenUnder(each) > fewest))
        expect(await stateAfter(board, [move]), board.log).toBe('failed');
    }
  });

  it('gives the result of every test that the study makes', () => {
    const whole = course.map(({ text }) => text).join();
    for (const { point } of measurements.advice.points) expect(whole).toContain(`{{result ${point} `);
  });

  it('calls a line better only where the count agrees', () => {
    const scored = course.flatMap(({ text, boards }) => boards.filter(({ id }) => text.includes(`{{score ${id}}}`)));
    expect(scored.length).toBeGreaterThan(0);
    for (const { game } of scored) {
      const [better, tempting] = rivalTables(game.root).map((table) => countOf(table));
      expect(better).toBeGreaterThan(tempting);
    }
  });
});

describe('the path', () => {
  const pathOf = (players) => course.filter(({ lesson }) => lesson.players === players);
  const textOf = (lessons) => lessons.map(({ text }) => text).join();
  const core = pathOf('all');

  it('teaches every rule and both counts, and ends on the checklist', () => {
    const quoted = [...METHODS[0].rules.map((id) => `{{rule ${id}}}`), '{{points spider}}', '{{points spider deal}}'];
    for (const figure of quoted) expect(textOf(core)).toContain(figure);
    expect(core.at(-1).lesson.slug).toBe('checklist');
  });

  it('has a core of under an hour, at 150 words a minute and a minute for each exercise', () => {
    const prose = core.map(({ lesson }) => lesson.html.replace(/<[^>]*>/g, ' '));
    const comments = core.flatMap(({ boards }) => boards.flatMap(({ steps }) => steps.map(({ text }) => text)));
    const words = [...prose, ...comments].join(' ').split(/\s+/).length;
    expect(words / 150 + exercisesIn(core).length).toBeLessThan(60);
  });

  it.each(core)('$name plays the method’s own line on each full table', ({ boards }) => {
    // Any way to clear the table is as good as another.
    for (const { game, sight } of boards.filter(({ log }) => !log.includes('[Goal "win"]'))) {
      const { position } = game.root;
      const moves = movesOf(lineAfter(game.root));
      if (!isSmall(position)) expect(moves).toEqual(methodLine(position, sight).moves.slice(0, moves.length));
    }
  });

  it.each(METHODS.slice(1))('says what changes in $variant, and what the method wins there', ({ variant }) => {
    for (const figure of ['changes', 'ladder']) expect(textOf(pathOf(variant))).toContain(`{{${figure} ${variant}}}`);
  });
});
