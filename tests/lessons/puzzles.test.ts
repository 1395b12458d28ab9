import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { mean } from '../../src/base/numbers';
import { lineAfter, movesOf } from '../../src/game/tree';
import { readExercise } from '../../src/lessons/exercise';
import { exerciseFault } from '../../src/lessons/exercise-faults';
import { lackOf } from '../../src/practice/lack';
import { isPlainTurn, puzzlesIn, variantInId } from '../../src/lessons/puzzles/puzzle-file';
import { isTaughtIn, PUZZLE_VARIANTS, THEME_IDS, THEMES } from '../../src/lessons/puzzles/themes';
import { stepsWithinSight } from '../../src/method/steps';
import { legalMoves } from '../../src/rules/legal';
import { sameMove } from '../../src/rules/move';
import { preview } from '../../src/rules/play';
import { isSmall, tableKey } from '../../src/rules/position';
import { stepsOf } from '../../src/wording/steps';
import { faultsOfBest } from './best-puzzle-faults';

const files = ['drill.spider', ...readdirSync('lessons/puzzles').map((name) => `puzzles/${name}`)];
const puzzles = files
  .flatMap((file) => puzzlesIn(readFileSync(`lessons/${file}`, 'utf8')))
  .map(({ entry, log }) => {
    const exercise = readExercise(log);
    return { ...entry, entry, log, exercise, start: exercise.game.root.position, kind: THEMES[entry.theme].kind };
  });
const idsWhere = (isFaulty, among = puzzles) => among.filter(isFaulty).map(({ id }) => id);
const technique = puzzles.filter(({ kind }) => kind === 'technique');
const best = puzzles.filter(({ kind }) => kind === 'best');

describe('the shipped puzzles', () => {
  it.each(PUZZLE_VARIANTS)('have every theme that is taught in %s', (variant) => {
    const isLacking = (theme) => !puzzles.some((puzzle) => puzzle.theme === theme && puzzle.variant === variant);
    expect(THEME_IDS.filter((theme) => isTaughtIn(theme, variant) && isLacking(theme))).toEqual([]);
  });

  it('each have a full table and an id of their own', () => {
    expect(idsWhere(({ start }) => isSmall(start))).toEqual([]);
    expect(idsWhere(({ id, variant }) => variantInId(id) !== variant)).toEqual([]);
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
    const lengths = technique.map(({ runMoves }) => runMoves);
    expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([2, 15]);
    const isTrivial = ({ exercise, start }) =>
      legalMoves(start).some((move) => !lackOf(exercise.goal, preview(start, move).position));
    expect(idsWhere(isTrivial, technique)).toEqual([]);
  });
});

describe('the puzzles with no announced goal', () => {
  it.each(PUZZLE_VARIANTS)('are many in %s, at every sight, and harder as the sight grows', (variant) => {
    const own = best.filter((puzzle) => puzzle.variant === variant);
    const atSight = [1, 2, 3, 4].map((sight) => own.filter((puzzle) => puzzle.sight === sight));
    expect(own.length).toBeGreaterThanOrEqual(variant === 'spider' ? 500 : 200);
    for (const { length } of atSight.slice(1)) expect(length / own.length).toBeGreaterThanOrEqual(0.15);
    expect(own.filter(isPlainTurn).length / own.length).toBeGreaterThanOrEqual(0.1);
    expect(own.filter(isPlainTurn).length / own.length).toBeLessThanOrEqual(0.25);
    const means = atSight.map((each) => mean(each.map(({ difficulty }) => difficulty)));
    expect(means).toEqual(means.toSorted((a, b) => a - b));
    const difficulties = own.map(({ difficulty }) => difficulty).sort((a, b) => a - b);
    expect(Math.max(...difficulties.slice(1).map((next, at) => next - difficulties[at]))).toBeLessThanOrEqual(120);
  });

  it('have solutions that need just the sight that they state', () => {
    const isMisgraded = ({ exercise, start, sight }) => {
      const line = { start, moves: movesOf(lineAfter(exercise.game.root)) };
      return !stepsWithinSight(line, sight) || (sight > 1 && stepsWithinSight(line, sight - 1));
    };
    expect(
      idsWhere(
        ({ exercise, kind, sight }) => exercise.goal.best !== (kind === 'best') || exercise.goal.best !== sight > 0,
      ),
    ).toEqual([]);
    expect(idsWhere(isMisgraded, best)).toEqual([]);
  });

  // `npm run bench -- puzzles` judges them all.
  it('are true under the judge, in a sample', async () => {
    for (const puzzle of best.filter((_, at) => at % 50 === 0))
      expect(await faultsOfBest(puzzle), puzzle.id).toEqual([]);
  });
});

it('a puzzle with no known theme is refused by name', () => {
  expect(() => puzzlesIn('[Variant "spider"]\n[Id "mine"]\n[Theme "Sorting"]\n[Difficulty "900"]\n')).toThrow(/mine/);
});
