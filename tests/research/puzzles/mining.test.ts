import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/numbers';
import { twister } from '../../../src/base/random';
import { readExercise } from '../../../src/lessons/exercise';
import { exerciseFault } from '../../../src/lessons/exercise-faults';
import { puzzlesIn } from '../../../src/lessons/puzzles/puzzle-file';
import { lazyAnswers, refute } from '../../../src/research/puzzles/judgement-puzzles';
import { mine } from '../../../src/research/puzzles/mine';
import { difficultyOf } from '../../../src/research/puzzles/mined';
import { searchFor } from '../../../src/research/puzzles/solution';
import { techniquesInGame } from '../../../src/research/puzzles/puzzles.job';
import { QUOTAS } from '../../../src/research/puzzles/quotas';
import { goalTagOf, surveyOf } from '../../../src/research/puzzles/target';
import { techniquesOf } from '../../../src/research/puzzles/technique-puzzles';
import { DEAL, moveText, shift } from '../../../src/rules/move';
import { board, endPosition, suit } from '../../support';

const tableOf = (...columns) => endPosition(board(columns));
const written = (line) => line.flatMap(({ moves }) => moves.map(moveText)).join(' ');

describe('a puzzle’s solution', () => {
  it('swaps two tails through a gap as one run move', () => {
    const { line } = searchFor(surveyOf(tableOf('KD | 9S 8H', 'KC | 9H 8S', '')), { joins: 2, gaps: 1 }, 5);
    expect([line.length, line[0].kind, written(line)]).toEqual([1, 'swap', '1-3/1 2-1/1 3-2/1']);
  });

  it('never goes past a new card, even one that would help', () => {
    expect(searchFor(surveyOf(tableOf('9H | 4S', '5S', '8H')), { gaps: 1 }, 5)).toBeUndefined();
  });

  it('leaves out a tidy move that the goal does not need', () => {
    const start = surveyOf(tableOf('4S 9D', 'KC | 5H', 'KC | TC', 'KD | 2D', 'KH | 3D'));
    expect(written(searchFor(start, { gaps: 1 }, 5).line)).toBe('1-3/1 1-2/1');
  });

  it('rates more search as harder', () => {
    expect([16, 32, 64].map(difficultyOf)).toEqual([810, 950, 1090]);
  });
});

describe('technique puzzles', () => {
  const emptying = { target: { gaps: 1 }, themes: ['empty-a-column'], planMoves: 5 };

  it('are refused when one move solves them, or any moves do', () => {
    expect(techniquesOf(tableOf('4S', 'KC | 5H'), emptying)).toEqual([]);
    expect(techniquesOf(tableOf('4S 9D', 'KC | 5H', 'KC | TC'), emptying)).toEqual([]);
  });

  it('word a gap as kept, won or counted', () => {
    const tags = [
      [1, tableOf('4S', '')],
      [1, tableOf('4S', '5S')],
      [1, tableOf('4S', '', '')],
    ].map(([gaps, table]) => goalTagOf({ turn: 'any', gaps }, surveyOf(table)));
    expect(tags).toEqual(['turn, keep, sure', 'turn, empty, sure', 'turn, gaps 1, sure']);
  });

  it('come from a game as logs whose solutions reach their goals', () => {
    const mined = techniquesInGame({ variant: 'spider-2', deal: 6, wanted: QUOTAS.get('spider-2') });
    expect(mined.length).toBeGreaterThan(0);
    expect(mined.flatMap(({ log }) => exerciseFault(readExercise(log)) ?? [])).toEqual([]);
  });
});

describe('mining again', () => {
  const logsOf = (theme) =>
    puzzlesIn(readFileSync(`lessons/puzzles/${theme}-spider.spider`, 'utf8')).map(({ log }) => log);
  const [technique, judgement] = [logsOf('sort-suits').slice(0, 2), logsOf('which-column-to-open').slice(0, 2)];
  const released = [...technique, ...judgement];

  it('keeps every released puzzle, and passes over the deals that they came from', async () => {
    const deals = [];
    const batch = {
      run: async (_, inputs) => {
        deals.push(...inputs.map(({ deal }) => deal));
        return [];
      },
    };
    expect((await mine(batch, 'technique', 'spider', 240, released)).map(({ log }) => log)).toEqual(released);
    const used = technique.map((log) => Number(/Id "spider-(\d+)/.exec(log)[1]));
    expect(range(3_000_000, 240).filter((deal) => !deals.includes(deal))).toEqual([...new Set(used)]);
  });

  it('checks a judgement puzzle again under its id, and keeps one that makes no puzzle now', async () => {
    const changed = judgement[0].replace('Choose the turn', 'Sort suits');
    const mined = await mine({ run: async () => [changed, null] }, 'judgement', 'spider', 0, released);
    expect(mined.map(({ log }) => log)).toEqual([...technique, changed, judgement[1]]);
    expect(mined[2].theme).toBe('sort-suits');
  });
});

describe('judgement puzzles', () => {
  it('take each single move to a new card, and the bare deal, as a lazy answer', () => {
    const lazy = (table) => lazyAnswers(table).map(([move]) => moveText(move));
    expect(lazy(endPosition(board(['2D | 8S', '9H', '3S 7D'], 'stock: 3')))).toEqual(['1-2/1', 'deal']);
    expect(lazy(tableOf('2D | 8S', '', ''))).toHaveLength(1);
  });

  // Taking the spades leaves too few cards to deal on, which always loses.
  const lastRow = endPosition(
    board(
      [suit('S', 'K', '2'), 'AS', suit('H', 'K', '8'), '', '', '', ''],
      '[Variant "spiderette"]',
      'stock: 7H 6H 5H 4H 3H 2H AH',
      'collected: CD',
    ),
  );
  const fillAndDeal = [shift(2, 3, 1), shift(2, 4, 1), shift(2, 5, 1), shift(2, 6, 1), DEAL];
  const takeSpades = [shift(1, 0, 1)];

  it('are confirmed at the first look when the other answer always loses', () => {
    expect(refute(lastRow, fillAndDeal, [takeSpades], twister(1n))).toMatchObject([{ games: 50, wins: 0 }]);
  });

  it('are dropped when any one answer does as well', () => {
    expect(refute(lastRow, fillAndDeal, [takeSpades, fillAndDeal], twister(1n))).toBeUndefined();
  });
});
