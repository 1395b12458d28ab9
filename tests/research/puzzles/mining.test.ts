import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/numbers';
import { readExercise } from '../../../src/lessons/exercise';
import { exerciseFault } from '../../../src/lessons/exercise-faults';
import { puzzlesIn } from '../../../src/lessons/puzzles/puzzle-file';
import { hastyAnswers } from '../../../src/research/puzzles/best-puzzles';
import { mine } from '../../../src/research/puzzles/mine';
import { difficultyOf } from '../../../src/research/puzzles/mined';
import { searchFor } from '../../../src/research/puzzles/solution';
import { bestInGame, techniquesInGame } from '../../../src/research/puzzles/puzzles.job';
import { quotasFor } from '../../../src/research/puzzles/quotas';
import { goalTagOf, surveyOf } from '../../../src/research/puzzles/target';
import { techniquesOf } from '../../../src/research/puzzles/technique-puzzles';
import { moveText } from '../../../src/rules/move';
import { faultsOfBest } from '../../lessons/best-puzzle-faults';
import { board, endPosition } from '../../support';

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
    const mined = techniquesInGame({ variant: 'spider-2', deal: 6, wanted: quotasFor('technique', 'spider-2') });
    expect(mined.length).toBeGreaterThan(0);
    expect(mined.flatMap((log) => exerciseFault(readExercise(log)) ?? [])).toEqual([]);
  });
});

describe('mining again', () => {
  const firstOf = (name) => puzzlesIn(readFileSync(`lessons/puzzles/${name}-spider.spider`, 'utf8')).slice(0, 2);
  const [technique, best] = [firstOf('sort-suits'), firstOf('best')];
  const released = [...technique, ...best];

  it('keeps every released puzzle, and passes over the deals that they came from', async () => {
    const deals = [];
    const batch = {
      run: async (_, inputs) => {
        deals.push(...inputs.map(({ deal }) => deal));
        return [];
      },
    };
    expect(await mine(batch, 'technique', 'spider', 240, released)).toEqual(released);
    const used = technique.map(({ entry }) => Number(entry.id.split('-')[1]));
    expect(range(3_000_000, 240).filter((deal) => !deals.includes(deal))).toEqual([...new Set(used)]);
  });

  it('checks each puzzle with no goal again under its id, and stops at one that makes no puzzle now', async () => {
    const changed = best[0].log.replace(/Theme ".*"/, 'Theme "Sort suits"');
    const again = (logs) => mine({ run: async () => logs }, 'best', 'spider', 0, released);
    const mined = await again([changed, best[1].log]);
    expect(mined.map(({ entry }) => entry.id)).toEqual(released.map(({ entry }) => entry.id));
    expect(mined[2].entry.theme).toBe('sort-suits');
    await expect(again([changed, null])).rejects.toThrow(best[1].entry.id);
  });
});

describe('puzzles with no goal', () => {
  it('take each move or run move to a new card, and the bare deal, as a hasty answer', () => {
    const hasty = (table) => hastyAnswers(table).map((line) => line.map(moveText).join(' '));
    expect(hasty(endPosition(board(['2D | 8S', '9H', '3S 7D'], 'stock: 3')))).toEqual(['1-2/1', 'deal']);
    expect(hasty(tableOf('2D | 8S', '', ''))).toHaveLength(1);
    expect(hasty(tableOf('2D | 8S 7H', 'KD | KC 9H', 'KH | KS 8D'))).toEqual(['1-3/1 1-2/1']);
  });

  it('come from a game, and are true under the judge', async () => {
    const wanted = quotasFor('best', 'spiderette');
    const logs = range(1, 4).flatMap((deal) => bestInGame({ variant: 'spiderette', deal, wanted }));
    expect(logs.length).toBeGreaterThan(1);
    for (const log of logs) expect(await faultsOfBest(puzzlesIn(log)[0])).toEqual([]);
  });
});
