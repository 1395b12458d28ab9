// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { judgeAnswer } from '../../../src/api/answer';
import { minedPuzzle, open } from '../../../src/app/pages/train/kinds/mined';
import { ownPuzzle } from '../../../src/app/pages/train/kinds/own-mistake';
import { analyse } from '../../../src/app/practice/analyse';
import { mistakesIn, mistakesToRetry, ownIdOf, tablesIn } from '../../../src/app/training/digest';
import { readLog } from '../../../src/formats/read';
import { coveredPieces } from '../../../src/rules/position';
import { board } from '../../support';
import { playerAt } from '../practice/player';

vi.mock('../../../src/app/practice/analyse', async (original) => ({ ...(await original()), analyse: vi.fn() }));
vi.mock('../../../src/app/workers/engine-workers', async () => {
  const { tasks } = await import('../../../src/api/tasks');
  return { engineWorkers: { hint: { ask: async (task) => task(tasks) } } };
});
afterEach(() => analyse.mockReset());

const entry = { id: 'test', theme: 'empty-a-column', variant: 'spider', difficulty: 900, runMoves: 3 };
const COLUMNS = ['4S 9D', 'KC | 5H', 'KC | TC', '2D | 8D'];
const SOLUTION = [{ moves: ['1-3/1', '1-2/1'] }, { moves: ['4-3/1'] }];

function rulingOn(puzzle, line, answer?) {
  sessionStorage.clear();
  analyse.mockImplementation(answer ? async () => ({ nudge: 'You had more.', ...answer }) : judgeAnswer);
  return playerAt(puzzle).play(line);
}

describe('a drill', () => {
  it('says how far a try has got, and does not count towards sight', async () => {
    const puzzle = minedPuzzle(entry, board(COLUMNS, '[Goal "empty, sure"]', '1-3 1-2'));
    expect(await rulingOn(puzzle, '1-3')).toEqual({ state: 'open', message: 'So far, no column has been emptied.' });
    expect(puzzle.step).toBeUndefined();
  });

  it('blames no move after which the goal may still have been in reach', async () => {
    const puzzle = await open('black-widow-3000063-33');
    expect((await rulingOn(puzzle, '6-5 6-1 10-6')).state).toBe('open');
    const { state, message } = await rulingOn(puzzle, '6-5 6-1 10-6 10-8');
    expect([state, message]).toEqual(['failed', expect.not.stringMatching(/9♣|8♥/)]);
  });
});

describe('a puzzle with no announced goal', () => {
  const log = board(COLUMNS, '[Goal "best"]', '[Sight "2"]', '1-3 1-2 4-3');
  const puzzle = minedPuzzle({ ...entry, theme: 'the-safe-step', sight: 2 }, log);
  const marked = (from, steps) => ({ avoidable: 0.04, why: { text: 'Empty column 1.', from, steps } });

  it('passes its solution without asking the engine, and asks about other lines at its own sight', async () => {
    expect((await rulingOn(puzzle, '1-3 1-2 4-3')).state).toBe('solved');
    expect(analyse).not.toHaveBeenCalled();
    expect((await rulingOn(puzzle, '1-3 1-2 4-1', { sound: true })).state).toBe('solved');
    expect(analyse.mock.calls[0][2]).toEqual({ sight: 2, solution: puzzle.solution });
  });

  it('names the better moves only if they lead to the solution', async () => {
    const reason = async (answer) => (await rulingOn(puzzle, '1-3 4-3', answer)).message;
    expect(await reason(marked(1, [{ moves: ['1-2/1', '4-3/1'] }]))).toBe('Empty column 1.');
    expect(await reason(marked(1, [{ moves: ['1-2/1', '4-1/1'] }]))).toBe('You had more. That gives up 4 points.');
  });

  it('counts towards sight, unless it is a plain turn, which looks the same until it is over', () => {
    const plain = minedPuzzle({ ...entry, theme: 'which-column-to-open', sight: 1, runMoves: 1 }, log);
    expect([puzzle.step, plain.step]).toEqual([{ variant: 'spider', runMoves: 2 }, undefined]);
    expect([plain.task, plain.label]).toEqual([puzzle.task, puzzle.label]);
  });
});

describe('a table of one’s own', () => {
  const record = { id: 'a', title: 'A game', variant: 'spider' };
  const game = readLog(board([...COLUMNS, '7C | QS', 'KH'], '5-6 4-1'));
  const why = { idea: 'missed-step', rule: 'safe-step', from: 1, played: ['4-1/1'], steps: SOLUTION, sight: 3 };
  const table = tablesIn(record, game)[1];

  it('has the id that released progress is stored under', () => {
    expect(ownIdOf(readLog('[Variant "spider"][Deal "1"]').root.position)).toBe('own-792ulivgh');
  });

  it('is a puzzle for each mistake and blunder, the costliest first', () => {
    const moves = ['inaccuracy', 'mistake', 'blunder'].map((verdict, from) => ({
      verdict,
      avoidable: from,
      why: { from },
    }));
    const mistakes = mistakesIn(record, game, { moves });
    expect(mistakesToRetry([{ marks: { mistakes } }]).map(({ from }) => from)).toEqual([2, 1]);
  });

  it('hides the cards that were unseen then, is solved by the line to learn, and not by the game’s', async () => {
    const puzzle = await ownPuzzle({ ...table, why }, game);
    expect(new Set(coveredPieces(puzzle.from.position).map(({ card }) => card))).toEqual(new Set(['??']));
    expect((await rulingOn(puzzle, '1-3 1-2 4-3')).state).toBe('solved');
    expect((await rulingOn(puzzle, '4-1', { sound: true })).state).toBe('failed');
  });

  it('stays playable when it has no mark any more', async () => {
    setActivePinia(createPinia());
    const puzzle = await ownPuzzle(table, game);
    expect(puzzle).toMatchObject({ id: table.id, from: { ply: 1 }, isPrivate: true });
    expect((await rulingOn(puzzle, puzzle.solution)).state).toBe('solved');
  });

  it('does not open from a game that has been changed', async () => {
    expect(await ownPuzzle({ ...table, why, from: 0 }, game)).toBeUndefined();
  });
});
