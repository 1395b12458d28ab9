import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { endOf, lineAfter, lineTo, movesOf } from '../../src/game/tree';
import { readLesson } from '../../src/lessons/lesson';
import { measurements } from '../../src/lessons/measurements';
import { rivalTables } from '../../src/lessons/method-figures';
import { countOf } from '../../src/method/count';
import { verdictOn } from '../../src/research/tables/line-verdicts';
import { cardLabel } from '../../src/rules/card';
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
const wrongFirstMoves = ({ game }) => [game.root, ...lineAfter(game.root)].flatMap(({ children }) => children.slice(1));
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

  it('calls an answer to a "best" goal wrong only where the analysis marks it', () => {
    const wrongLines = course.flatMap(({ name, boards }) =>
      boards
        .filter(({ goal }) => goal?.best)
        .flatMap((board) =>
          wrongFirstMoves(board).map((first) => [name, board.game.root.position, movesOf(lineTo(endOf(first)))]),
        ),
    );
    expect(wrongLines.length).toBeGreaterThanOrEqual(18);
    const unmarked = wrongLines.filter(([, start, moves]) => !verdictOn(start, moves, 'quick').marked);
    expect(unmarked.map(([name]) => name)).toEqual([]);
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
