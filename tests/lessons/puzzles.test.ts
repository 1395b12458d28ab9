import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { tagValue } from '../../src/game/tags';
import { lineAfter } from '../../src/game/tree';
import { readExercise } from '../../src/lessons/exercise';
import { exerciseFault } from '../../src/lessons/exercise-faults';
import { lackOf } from '../../src/practice/lack';
import { puzzlesIn } from '../../src/lessons/puzzles/puzzle-file';
import { PUZZLE_VARIANTS, THEME_IDS, THEMES } from '../../src/lessons/puzzles/themes';
import { lazyAnswers } from '../../src/research/puzzles/judgement-puzzles';
import { legalMoves } from '../../src/rules/legal';
import { sameMove } from '../../src/rules/move';
import { preview } from '../../src/rules/play';
import { isSmall, tableKey } from '../../src/rules/position';
import { stepsOf } from '../../src/wording/steps';

const files = ['drill.spider', ...readdirSync('lessons/puzzles').map((name) => `puzzles/${name}`)];
const puzzles = files
  .flatMap((file) => puzzlesIn(readFileSync(`lessons/${file}`, 'utf8')))
  .map(({ entry, log }) => {
    const exercise = readExercise(log);
    const tag = (name) => tagValue(exercise.game.tags, name);
    return { ...entry, exercise, tag, start: exercise.game.root.position, kind: THEMES[entry.theme].kind };
  });
const idsWhere = (isFaulty, among = puzzles) => among.filter(isFaulty).map(({ id }) => id);
const technique = puzzles.filter(({ kind }) => kind === 'technique');
const judgement = puzzles.filter(({ kind }) => kind === 'judgement');

describe('the shipped puzzles', () => {
  it('are many, in every theme and variant, and mostly technique', () => {
    expect(puzzles.length).toBeGreaterThanOrEqual(1500);
    expect(technique.length).toBeGreaterThan(judgement.length);
    const sizes = THEME_IDS.map((theme) => idsWhere((puzzle) => puzzle.theme === theme).length);
    expect(sizes.filter((size) => size >= 60).length).toBeGreaterThanOrEqual(10);
    expect(sizes).not.toContain(0);
    for (const variant of PUZZLE_VARIANTS)
      expect(idsWhere(({ start }) => start.rules.variant === variant).length, variant).toBeGreaterThanOrEqual(150);
  });

  it('each have a full table and an id of their own', () => {
    expect(idsWhere(({ start }) => isSmall(start))).toEqual([]);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    expect(new Set(puzzles.map(({ start, variant }) => variant + tableKey(start))).size).toBe(puzzles.length);
  });

  it('have themes that are lessons', () => {
    const lessons = readdirSync('lessons').map((name) => name.replace(/^\d+-|\.md$/g, ''));
    expect(THEME_IDS.filter((theme) => !lessons.includes(theme))).toEqual([]);
  });

  it('are solved by their main lines, whose steps hold the same moves', () => {
    expect(idsWhere(({ exercise }) => exerciseFault(exercise))).toEqual([]);
    const stepsDiffer = ({ exercise, start }) => {
      const line = lineAfter(exercise.game.root).map(({ action }) => action);
      const stepped = stepsOf(start, line).flatMap(({ moves }) => moves);
      return stepped.length !== line.length || stepped.some((move, at) => !sameMove(move, line[at]));
    };
    expect(idsWhere(stepsDiffer)).toEqual([]);
  });

  it('run from two run moves to fifteen, and no single move or deal meets a goal', () => {
    const lengths = technique.map(({ tag }) => Number(tag('RunMoves')));
    expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([2, 15]);
    const isTrivial = ({ exercise, start }) =>
      legalMoves(start).some((move) => !lackOf(exercise.goal, preview(start, move).position));
    expect(idsWhere(isTrivial, technique)).toEqual([]);
  });

  it('ask for the best plan only where rollouts have refuted every lazy answer', () => {
    const isUnproved = ({ exercise, start, tag }) => {
      const refuted = exercise.game.root.children
        .slice(1)
        .filter(({ comments }) => /program played on/.test(comments[0]));
      return !tag('Rollouts') || refuted.length < lazyAnswers(start).length;
    };
    expect(idsWhere(({ exercise, kind }) => exercise.goal.best !== (kind === 'judgement'))).toEqual([]);
    expect(idsWhere(isUnproved, judgement)).toEqual([]);
  });
});

it('a puzzle with no known theme is refused by name', () => {
  expect(() => puzzlesIn('[Variant "spider"]\n[Id "mine"]\n[Theme "Sorting"]\n[Difficulty "900"]\n')).toThrow(/mine/);
});
