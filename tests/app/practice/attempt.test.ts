// @vitest-environment happy-dom
import { flushPromises } from '@vue/test-utils';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { analyse } from '../../../src/app/practice/analyse';
import { readExercise } from '../../../src/lessons/exercise';
import { questionOf } from '../../../src/lessons/exercise-question';
import { shift } from '../../../src/rules/move';
import { board } from '../../support';
import { playerAt } from './player';

vi.mock('../../../src/app/practice/analyse', async (original) => ({ ...(await original()), analyse: vi.fn() }));
afterEach(() => {
  vi.useRealTimers();
  sessionStorage.clear();
});

const COLUMNS = ['4S 9D', 'KC | 5H', 'KC | TC', '2D | 8D'];
const question = (goal, moves, ...tags) => questionOf(readExercise(board(COLUMNS, `[Goal "${goal}"]`, ...tags, moves)));
const emptying = (...tags) => question('empty, sure', '1-3 1-2', ...tags);
const bestPlan = () => question('best', '1-3 1-2 4-3');
const [SOUND, UNSOUND] = [
  { sound: true, avoidable: 0 },
  {
    sound: false,
    avoidable: 0.04,
    why: { text: 'It keeps no gap.', from: 0, steps: [{ moves: ['1-3', '1-2', '4-3'] }] },
  },
];

/** Gives the functions that answer the engine's questions, in the order of asking. */
function answeredByHand() {
  const asked = [];
  analyse.mockImplementation(() => new Promise((answer) => asked.push(answer)));
  return asked;
}

describe('a try', () => {
  it('comes back to the try after starting again', async () => {
    const player = playerAt(emptying());
    await player.play('1-3');
    player.attempt.restart();
    expect(player.attempt.movesMade).toBe(0);
    player.attempt.resume();
    expect(player.tried().moves).toEqual([{ kind: 'shift', from: 0, to: 2, count: 1 }]);
  });

  it('takes a whole drag back at once, after a reload too, and ends a drag at a new card', async () => {
    const { attempt } = playerAt(bestPlan());
    attempt.move(shift(0, 2, 1), shift(0, 1, 1));
    const { attempt: reloaded } = playerAt(bestPlan());
    expect(reloaded.movesMade).toBe(2);
    reloaded.undo();
    expect(reloaded.movesMade).toBe(0);
    answeredByHand();
    reloaded.move(shift(0, 2, 1), shift(3, 2, 1), shift(0, 1, 1));
    expect([reloaded.movesMade, reloaded.hasEnded]).toEqual([2, true]);
  });

  it('may take moves back', async () => {
    const { attempt, play, tried } = playerAt(emptying());
    await play('1-3');
    attempt.undo();
    expect((await play('1-3 1-2')).state).toBe('solved');
    expect(tried()).toMatchObject({ result: 'right', isSolved: true });
  });

  it('that is wrong is told where it went wrong, goes no further, and is the one that counts', async () => {
    const { attempt, play, tried } = playerAt(emptying());
    expect((await play('4-1')).message).toMatch(/no column has been emptied.* before you played 8♦ onto 9♦\.$/);
    await play('1-3');
    expect([attempt.cursor.refusal.code, attempt.movesMade]).toEqual(['try-over', 1]);
    attempt.restart();
    expect((await play('1-3 1-2')).state).toBe('solved');
    expect(tried()).toMatchObject({ result: 'missed', isSolved: true });
  });

  it('survives a reload, with its ruling and its result', async () => {
    await playerAt(emptying()).play('1-3');
    const second = playerAt(emptying());
    expect([second.attempt.movesMade, (await second.play('1-2')).state]).toEqual([1, 'solved']);
    const third = playerAt(emptying());
    expect([(await third.play()).state, third.attempt.isOwn(), third.tried().result]).toEqual([
      'solved',
      true,
      'right',
    ]);
  });

  it.each(['{', '{"moves":[{"kind":"shift","from":99,"to":-1,"count":1}]}', '{"moves":7}'])(
    'that was kept as %s starts afresh',
    async (text) => {
      sessionStorage.setItem(`spinneret.try ${emptying().id}`, text);
      expect((await playerAt(emptying()).play('1-3 1-2')).state).toBe('solved');
    },
  );

  it('never shows the ruling on another line, which still counts', async () => {
    const asked = answeredByHand();
    const { attempt, play, tried } = playerAt(bestPlan());
    await play('4-1');
    attempt.restart();
    await play('1-3 4-3');
    asked[0](UNSOUND);
    await flushPromises();
    expect([attempt.ruling, tried().result, tried().loss]).toEqual([undefined, 'missed', 0.04]);
    asked[1](SOUND);
    expect((await play()).state).toBe('solved');
    expect(tried()).toMatchObject({ result: 'missed', loss: 0.04, isSolved: true });
  });

  it('is not counted when the engine fails, and says why', async () => {
    analyse.mockRejectedValue(new Error('The engine keeps stopping.'));
    const { play, tried } = playerAt(bestPlan());
    expect([await play('4-1'), tried().result]).toEqual([
      { state: 'open', message: expect.stringContaining('keeps stopping') },
      undefined,
    ]);
  });
});

describe('the solution', () => {
  it('is a miss before solving, and playing it solves nothing, even after a reload', async () => {
    const { attempt, play, tried } = playerAt(emptying());
    await attempt.showSolution();
    vi.useFakeTimers();
    attempt.solution.playOn('rest');
    vi.runAllTimers();
    vi.useRealTimers();
    expect([(await play()).state, attempt.isOwn()]).toEqual(['solved', false]);
    await playerAt(emptying()).play();
    expect(tried()).toEqual({ moves: [], result: 'missed', help: 'solution' });
  });

  it('is no miss after solving, before or after a reload', async () => {
    await playerAt(emptying()).play('1-3 1-2');
    const { attempt, tried } = playerAt(emptying());
    await attempt.showSolution();
    await attempt.askHint();
    expect([tried().result, tried().help]).toEqual(['right', undefined]);
  });

  it('is no miss while a right try is still being judged', async () => {
    const asked = answeredByHand();
    const { attempt, play, tried } = playerAt(bestPlan());
    await play('1-3 4-3');
    const shown = attempt.showSolution();
    asked[0](SOUND);
    await shown;
    expect([tried().result, tried().help, attempt.showsSolution]).toEqual(['right', undefined, true]);
  });
});

describe('a hint', () => {
  it('is a miss, and the hints lead to the goal', async () => {
    const { attempt, play, tried } = playerAt(emptying());
    while ((await play()).state === 'open') {
      for (let asked = 0; asked < 4; asked++) await attempt.askHint();
      attempt.move(attempt.hint.restOfStep[0]);
    }
    expect([attempt.ruling.state, tried().result]).toEqual(['solved', 'missed']);
  });

  it('stays through its step, and drops each move as it is made', async () => {
    const { attempt, play } = playerAt(emptying('[Hint "Start with 9♦."]'));
    const said = [];
    const ask = () => attempt.askHint();
    for (const act of [ask, ask, ask, ask, () => play('1-3'), ask, ask]) {
      await act();
      said.push(attempt.hint.text);
    }
    expect(said).toEqual([
      'Start with 9♦.',
      'Look at column 1.',
      'Find a place for 9♦ in column 1.',
      expect.stringMatching(/9♦ onto 10♣.*4♠ onto 5♥\.$/),
      'Look at column 1.',
      'Find a place for 4♠ in column 1.',
      '4♠ onto 5♥.',
    ]);
  });

  it('takes back the move that failed', async () => {
    const { attempt, play } = playerAt(emptying());
    await play('4-1');
    await attempt.askHint();
    expect([attempt.movesMade, attempt.hint.restOfStep[0]]).toEqual([0, shift(0, 2, 1)]);
  });
});
