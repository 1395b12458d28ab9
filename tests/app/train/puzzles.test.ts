// @vitest-environment happy-dom
import { afterEach, describe, expect, it, vi } from 'vitest';
import { minedPuzzle } from '../../../src/app/pages/train/kinds/mined';
import { ownPuzzle } from '../../../src/app/pages/train/kinds/own-mistake';
import { analyse } from '../../../src/app/practice/analyse';
import { readLog } from '../../../src/formats/read';
import { shift } from '../../../src/rules/move';
import { coveredPieces } from '../../../src/rules/position';
import { board } from '../../support';
import { playerAt } from '../practice/player';

vi.mock('../../../src/app/practice/analyse', async (original) => ({ ...(await original()), analyse: vi.fn() }));
afterEach(() => analyse.mockReset());

const entry = { id: 'test', theme: 'empty-a-column', variant: 'spider', difficulty: 900 };
const COLUMNS = ['4S 9D', 'KC | 5H', 'KC | TC', '2D | 8D'];

function rulingOn(puzzle, line, answer?) {
  sessionStorage.clear();
  analyse.mockResolvedValue({ why: 'It keeps no gap.', nudge: 'Count the gaps.', ...answer });
  return playerAt(puzzle).play(line);
}

it('a technique puzzle says how far a try has got', async () => {
  const puzzle = minedPuzzle(entry, board(COLUMNS, '[Goal "empty, sure"]', '1-3 1-2'));
  expect(await rulingOn(puzzle, '1-3')).toEqual({ state: 'open', message: 'So far, no column has been emptied.' });
});

describe('a judgement puzzle', () => {
  const puzzle = minedPuzzle(entry, board(COLUMNS, '[Goal "best"]', '1-3 1-2 (4-3 {This won 3 of 50.}) 4-3'));
  const [SOUND, UNSOUND] = [
    { sound: true, loss: 0 },
    { sound: false, loss: 0.1 },
  ];

  it('passes its solution without asking the engine', async () => {
    expect((await rulingOn(puzzle, '1-3 1-2 4-3', UNSOUND)).state).toBe('solved');
    expect(analyse).not.toHaveBeenCalled();
  });

  it('fails a single move, or a line that rollouts refuted, even if the engine likes it', async () => {
    expect((await rulingOn(puzzle, '4-1', SOUND)).state).toBe('failed');
    expect((await rulingOn(puzzle, '1-3 4-3', SOUND)).state).toBe('failed');
  });

  it('gives the engine’s reason, and rollouts only for the line that they were played on', async () => {
    expect((await rulingOn(puzzle, '1-3 4-3', UNSOUND)).message).toBe('It keeps no gap. This won 3 of 50.');
    expect((await rulingOn(puzzle, '1-3 1-2 4-1', UNSOUND)).message).toBe('It keeps no gap.');
    expect((await rulingOn(puzzle, '1-3 1-2 4-1', SOUND)).state).toBe('solved');
  });
});

describe('a mistake of one’s own', () => {
  const steps = [{ moves: ['1-3/1', '1-2/1'] }, { moves: ['4-3/1'] }];
  const why = { idea: 'make-a-gap', from: 1, played: ['4-1/1'], steps };
  const game = readLog(board([...COLUMNS, '7C | QS', 'KH'], '5-6 4-1'));
  const puzzle = ownPuzzle({ id: 'own-1', why, game: { id: 'a', title: 'A game' }, move: 2 }, game);

  it('hides the cards that were unseen then, and is solved by the line to learn', async () => {
    expect(new Set(coveredPieces(puzzle.from.position).map(({ card }) => card))).toEqual(new Set(['??']));
    expect((await rulingOn(puzzle, '1-3 1-2 4-3')).state).toBe('solved');
  });

  it('has any other line judged after the moves of the game', async () => {
    await rulingOn(puzzle, '1-3 4-3', { sound: true, loss: 0 });
    const [[end, fromPly, played]] = analyse.mock.calls;
    expect([end.ply, fromPly, played]).toEqual([3, 1, [shift(3, 0, 1)]]);
  });

  it.each([
    ['1-3 4-3', 0.01, 0.1, 'solved', 'That is as good as the engine’s plan, or very nearly.'],
    ['1-3 4-3', 0.04, 0.1, 'failed', 'Better than your move in the game, but it still gives up 4 points.'],
    ['1-3 4-3', 0.09, 0.1, 'failed', 'That gives up 9 points.'],
    ['1-3 4-3', 0.02, 0.01, 'failed', 'That is no better than your line in the game.'],
    ['4-1', 0, 0, 'failed', 'That ends on the same table as the line played in the game.'],
  ])('rules on %s, which loses %f beside %f, and gives a wrong try its reason', async (...row) => {
    const [line, loss, playedLoss, state, text] = row;
    const message = state === 'failed' ? `${text} Count the gaps.` : text;
    expect(await rulingOn(puzzle, line, { sound: loss < 0.025, loss, playedLoss })).toMatchObject({ state, message });
  });
});
