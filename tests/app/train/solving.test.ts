// @vitest-environment happy-dom
import { flushPromises } from '@vue/test-utils';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { minedPuzzle } from '../../../src/app/pages/train/mined-puzzle';
import { ownPuzzle } from '../../../src/app/pages/train/own-puzzle';
import { useSolving } from '../../../src/app/pages/train/solving';
import { readAction, readLog } from '../../../src/formats/read';
import { endOf } from '../../../src/game/tree';
import { coveredPieces } from '../../../src/rules/position';
import { board } from '../../support';

afterEach(() => vi.useRealTimers());

const entry = { id: 'test', theme: 'empty-a-column', variant: 'spider', difficulty: 900 };
const COLUMNS = ['4S 9D', 'KC | 5H', 'KC | TC', '2D | 8D'];
const technique = () => minedPuzzle(entry, board(COLUMNS, '[Goal "empty, sure"]', '1-3 1-2'));
const judgement = (sound) =>
  minedPuzzle(entry, board(COLUMNS, '[Goal "best"]', '1-3 1-2 (4-3 {This won 3 of 50.}) 4-3'), async () => ({
    sound,
    why: 'It keeps no gap.',
  }));

function sitAt(puzzle) {
  const results = [];
  const solving = useSolving(puzzle, (right) => results.push(right));
  async function play(line) {
    for (const text of line.split(' ')) {
      solving.move(readAction(solving.cursor.node.position, text));
      await flushPromises();
    }
    return solving.outcome.value;
  }
  return { ...solving, results, play };
}

describe('a technique puzzle', () => {
  it('allows undo, and ends with its solution in steps', async () => {
    const { play, cursor, results, showsSolution, steps } = sitAt(technique());
    await play('1-3');
    cursor.steps.ArrowLeft();
    expect((await play('1-3 1-2')).state).toBe('solved');
    expect([results, showsSolution.value]).toEqual([[true], true]);
    expect(steps[0].text).toMatch(/^Empty column 1/);
  });

  it('says where a wrong try went wrong, and counts only that first verdict', async () => {
    const { play, cursor, results } = sitAt(technique());
    expect((await play('4-1')).message).toMatch(/no column has been emptied.* before you played 8♦ onto 9♦\.$/);
    await play('1-3');
    expect(cursor.refusal.code).toBe('try-over');
    cursor.steps.Home();
    expect((await play('1-3 1-2')).state).toBe('solved');
    expect(results).toEqual([false]);
  });

  it('counts a hint as a miss, and its hints lead to the goal', async () => {
    const { askHint, hint, move, outcome, results } = sitAt(technique());
    while (outcome.value.state === 'open') {
      for (let asked = 0; asked < 3; asked++) askHint();
      move(hint.value.marks.arrows[0]);
      await flushPromises();
    }
    expect([outcome.value.state, results]).toEqual(['solved', [false]]);
  });

  it('counts a skip as a miss, and playing the solution solves nothing', () => {
    vi.useFakeTimers();
    const { giveUp, playStep, currentStep, steps, results, outcome } = sitAt(technique());
    giveUp();
    playStep(0);
    vi.runAllTimers();
    expect([currentStep.value, outcome.value.state, results]).toEqual([steps.length, 'open', [false]]);
  });
});

describe('a judgement puzzle', () => {
  it('passes its solution without asking the engine', async () => {
    expect((await sitAt(judgement(false)).play('1-3 1-2 4-3')).state).toBe('solved');
  });

  it('fails a single move, or a line that rollouts refuted, even if the engine likes it', async () => {
    expect((await sitAt(judgement(true)).play('4-1')).state).toBe('failed');
    expect((await sitAt(judgement(true)).play('1-3 4-3')).state).toBe('failed');
  });

  it('gives the engine’s reason, and rollouts only for the line that they were played on', async () => {
    expect((await sitAt(judgement(false)).play('1-3 4-3')).message).toBe('It keeps no gap. This won 3 of 50.');
    expect((await sitAt(judgement(false)).play('1-3 1-2 4-1')).message).toBe('It keeps no gap.');
    expect((await sitAt(judgement(true)).play('1-3 1-2 4-1')).state).toBe('solved');
  });
});

describe('a mistake of one’s own', () => {
  const why = {
    idea: 'make-a-gap',
    from: 1,
    played: ['4-1/1'],
    steps: [{ moves: ['1-3/1', '1-2/1'] }, { moves: ['4-3/1'] }],
  };
  const puzzleWith = (askRetry) =>
    ownPuzzle({ id: 'own-1', why }, readLog(board([...COLUMNS, '7C | QS', 'KH'], '5-6 4-1')), askRetry);

  it('hides the cards that were unseen then, and is solved by the line to learn', async () => {
    const puzzle = puzzleWith();
    expect(new Set(coveredPieces(puzzle.start).map(({ card }) => card))).toEqual(new Set(['??']));
    expect((await sitAt(puzzle).play('1-3 1-2 4-3')).state).toBe('solved');
  });

  it('has any other line judged in the real game, and fails one that is merely better', async () => {
    const askRetry = vi.fn(async () => ({ outcome: 'better', text: 'Better, but it spends the gap.' }));
    expect(await sitAt(puzzleWith(askRetry)).play('1-3 4-3')).toMatchObject({ state: 'failed', message: /Better/ });
    const [[log, from, played]] = askRetry.mock.calls;
    expect([endOf(readLog(log).root).ply, from, played]).toEqual([3, 1, ['4-1/1']]);
  });
});
