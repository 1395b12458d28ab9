// Hints and the coach, with the engine called directly in place of its worker.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { tasks } from '../../../../src/api/tasks';
import { Cursor } from '../../../../src/app/game/cursor';
import { clockText } from '../../../../src/base/clock';
import { useCoach } from '../../../../src/app/pages/play/coach';
import { useHints } from '../../../../src/app/pages/play/hints';
import { waysToNewCard } from '../../../../src/app/pages/play/ways-to-new-card';
import { soundOf } from '../../../../src/app/pages/play/sounds';
import { readLog } from '../../../../src/formats/read';
import { endOf, gameFrom, lineAfter } from '../../../../src/game/tree';
import { stepsWithinSight } from '../../../../src/method/steps';
import { readSteps } from '../../../../src/practice/steps';
import { weakGame } from '../../../../src/research/weak-players';
import { DEAL, shift, UNDO } from '../../../../src/rules/move';
import { movesIn } from '../../../../src/rules/play';
import { board, suit } from '../../../support';

const worker = vi.hoisted(() => ({ asked: 0, delay: undefined }));
vi.mock('../../../../src/app/workers/engine-workers', () => ({
  engineFault: { value: undefined },
  engineWorkers: {
    hint: {
      async ask(task) {
        worker.asked++;
        await worker.delay;
        return task(tasks);
      },
    },
  },
}));
vi.mock('../../../../src/app/ui/notices', () => ({
  messageOf(error) {
    throw error;
  },
  useNotices: () => ({ say: vi.fn() }),
}));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  Object.assign(worker, { asked: 0, delay: undefined });
});
afterEach(() => void vi.useRealTimers());

describe('a hint', () => {
  const ONE_STEP = board(['2D | 9S', 'TS', '5H', '6H']);
  const STEP = shift(2, 3, 1);

  function hinted(log) {
    const cursor = Cursor.on(readLog(log));
    const used = vi.fn();
    return { cursor, used, hints: useHints(cursor, () => 3, used) };
  }

  it('is the column, the card, the method’s step and then the engine’s plan, and counts once', async () => {
    const { hints, used } = hinted(ONE_STEP);
    const said = [];
    for (let press = 0; press < 5; press++) {
      await hints.press();
      said.push(hints.shown.value);
    }
    expect(said[0]).toMatchObject({ text: 'Look at column 3.', marks: { columns: [2] }, more: 'Which card?' });
    expect(said[1]).toMatchObject({ text: 'Find a place for 5♥ in column 3.', more: 'Show me' });
    expect(said[2]).toMatchObject({ text: expect.stringContaining('5♥ onto 6♥'), marks: { arrows: [STEP] } });
    expect(said[3]).toMatchObject({ title: 'The engine’s plan', isPlan: true });
    expect([said[4], used.mock.calls.length]).toEqual([undefined, 1]);
  });

  it('goes when its step is done, so that the player looks again', async () => {
    const { hints, cursor } = hinted(ONE_STEP);
    await Promise.all([hints.press(), hints.press(), hints.press()]);
    expect(hints.shown.value.walk.next).toEqual(STEP);
    cursor.act(STEP);
    expect(hints.shown.value).toBeUndefined();
  });

  it('keeps the engine’s plan while the player follows it, back and forth', async () => {
    const { hints, cursor } = hinted(board(['2D | 9S 5H', '6H', 'TS']));
    for (let press = 0; press < 4; press++) await hints.press();
    cursor.act(shift(0, 1, 1));
    expect(hints.shown.value.walk.place.rest).toEqual([shift(0, 2, 1)]);
    cursor.act(UNDO);
    expect(hints.shown.value.walk.place.rest).toEqual([shift(0, 1, 1), shift(0, 2, 1)]);
    cursor.act(shift(0, 1, 1));
    cursor.act(shift(0, 2, 1));
    expect(hints.shown.value).toBeUndefined();
  });

  it('at a dead end says so, offers no more, and is not counted as help', async () => {
    const { hints, used } = hinted(board(['2D | 9S', '4H']));
    await hints.press();
    expect([hints.shown.value.title, hints.shown.value.more]).toEqual(['No hint', undefined]);
    expect(used).not.toHaveBeenCalled();
  });
});

describe('the coach', () => {
  const ONE_STEP = '[Variant "spider"][Deal "8"] 2-8 10-8 7-8 4-8 6-8 8-6 4-6 4-8';
  const [STEP, TURN, TURN_AFTER_STEP] = [shift(5, 7, 1), shift(8, 7, 1), shift(5, 3, 2)];

  function coached(game, { isOn = true, allowsUndo = true } = {}) {
    const cursor = Cursor.on(typeof game === 'string' ? readLog(game) : game);
    cursor.goTo(endOf(cursor.node));
    const table = {
      drags: [],
      allowsUndo,
      play: (moves) => moves.forEach((move) => cursor.act(move)),
      undo: (count) => Array.from({ length: count }, () => cursor.act(UNDO)),
      noteHint: vi.fn(),
    };
    return { cursor, coach: useCoach(cursor, table, () => (isOn ? 3 : undefined)) };
  }

  it('stops a turn while a safe step is left, and lets the same move through when it is made again', async () => {
    const { cursor, coach } = coached(ONE_STEP);
    await coach.move([TURN]);
    expect([coach.warning.value.title, cursor.node.ply]).toEqual(['There is one more safe step', 8]);
    await coach.move([TURN]);
    expect([coach.warning.value, coach.praise.value, cursor.node.action]).toEqual([undefined, '', TURN]);
  });

  it('takes the safe step as its answer, and confirms briefly that all were found', async () => {
    const { cursor, coach } = coached(ONE_STEP);
    for (const move of [TURN, STEP, TURN_AFTER_STEP]) await coach.move([move]);
    expect([cursor.node.ply, coach.warning.value]).toEqual([10, undefined]);
    expect(coach.praise.value).toContain('every safe step');
    await vi.advanceTimersByTimeAsync(3000);
    expect(coach.praise.value).toBe('');
  });

  it('says nothing of a plain turn where there was no step to find', async () => {
    const { cursor, coach } = coached(board(['2D | 9S', 'TS', '4H']));
    await coach.move([shift(0, 1, 1)]);
    expect([cursor.node.ply, coach.warning.value, coach.praise.value]).toEqual([1, undefined, '']);
  });

  it('judges every way to a new card while the player thinks, and asks nothing more at the move', async () => {
    const { cursor, coach } = coached(board(['2D | 8S 7H', '8D', '9D', '3C | 7C'], 'stock: 2C 3H 4C 5C'));
    const carry = [shift(0, 1, 1), shift(0, 2, 1), shift(1, 2, 1)];
    expect(waysToNewCard(cursor.node.position)).toEqual([[shift(3, 1, 1)], carry, [DEAL]]);
    await vi.advanceTimersByTimeAsync(200);
    await vi.waitFor(() => expect(worker.asked).toBe(3));
    await coach.move(carry);
    expect(worker.asked).toBe(3);
  });

  it('lets a move through when the engine is slow, and tells of the step afterwards', async () => {
    const { cursor, coach } = coached(ONE_STEP);
    worker.delay = new Promise((done) => setTimeout(done, 1000));
    const moving = coach.move([TURN]);
    expect(coach.heldTable.value.columns[8].up).toEqual([]);
    await vi.advanceTimersByTimeAsync(300);
    expect([cursor.node.ply, coach.warning.value]).toEqual([9, undefined]);
    await vi.advanceTimersByTimeAsync(1000);
    await moving;
    expect([coach.warning.value.text, coach.isWaiting.value]).toEqual([expect.stringContaining('3♣ onto 4♥'), false]);
  });

  it('speaks of a costly trap when its stretch would end, if the move can be taken back', async () => {
    const log = '[Variant "spider"][Deal "2"] 4-2 5-2 9-2 5-1 9-3 3-8';
    const [free, strict] = [coached(log), coached(log, { allowsUndo: false })];
    for (const { coach } of [free, strict]) await coach.move([shift(8, 2, 1)]);
    expect(free.coach.warning.value).toMatchObject({ text: expect.stringContaining('7♥ on 8♠'), backTo: 5 });
    free.coach.takeBack();
    expect([free.cursor.node.action, strict.coach.warning.value.backTo]).toEqual([UNDO, 6]);
  });

  it('lets a trap that costs nothing pass', async () => {
    const { cursor, coach } = coached(board(['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H']));
    await coach.move([shift(1, 0, 1)]);
    expect([coach.warning.value, cursor.node.ply]).toEqual([undefined, 1]);
  });

  it('warns of a set that strands the stock even when it is off', async () => {
    const log = board([suit('S', 'K', '2'), 'AS', '4H', ''], 'stock: 2C 3C 4C 5C');
    const { cursor, coach } = coached(log, { isOn: false });
    await coach.move([shift(1, 0, 1)]);
    expect(coach.warning.value.text).toContain('too few cards');
    coach.takeBack();
    expect([cursor.node.ply, coach.warning.value]).toEqual([0, undefined]);
  });

  it('in a weak player’s games stops only moves that show a card, for a line within sight from the table on screen', async () => {
    let stops = 0;
    for (const [variant, deal] of [
      ['spider', 1],
      ['black-widow', 2],
    ]) {
      const played = weakGame('novice', variant, deal);
      const { cursor, coach } = coached(gameFrom(played.root.position, played.tags), { allowsUndo: false });
      for (const { action, fresh } of lineAfter(played.root).slice(0, 60)) {
        await coach.move([action]);
        if (!coach.warning.value) continue;
        const { steps, backTo } = coach.warning.value;
        const { position: start, ply } = cursor.node;
        expect([fresh, backTo]).toEqual([true, ply]);
        if (steps) expect(stepsWithinSight({ start, moves: movesIn(readSteps(start, steps)) }, 3)).toBeDefined();
        stops++;
        coach.playOn();
      }
    }
    expect(stops).toBeGreaterThan(2);
  });
});

it('picks a sound for what a move did', () => {
  const log = board(
    [suit('S', 'K', '2'), `AS`, `AH | ${suit('H', 'K', '3')}`, '2H', ''],
    '4-5 undo 2-1 3-2/11 4-2 3-2',
  );
  expect(lineAfter(readLog(log).root).map(soundOf)).toEqual(['move', 'undo', 'set', 'turn', 'move', 'win']);
});

it('writes the time as a clock does', () => {
  expect([0, 67, 760, 3723].map(clockText)).toEqual(['0:00', '1:07', '12:40', '1:02:03']);
});
