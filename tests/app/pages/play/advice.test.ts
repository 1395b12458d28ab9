// Hints and the coach, with the engine called directly in place of its worker.
import { describe, expect, it, vi } from 'vitest';
import { judgeAnswer } from '../../../../src/api/answer';
import { hintAt } from '../../../../src/api/replies';
import { Cursor } from '../../../../src/app/game/cursor';
import { clockText } from '../../../../src/base/clock';
import { useCoach } from '../../../../src/app/pages/play/coach';
import { useHints } from '../../../../src/app/pages/play/hints';
import { soundOf } from '../../../../src/app/pages/play/sounds';
import { readLog } from '../../../../src/formats/read';
import { gameFrom, lineAfter } from '../../../../src/game/tree';
import { readSteps } from '../../../../src/practice/steps';
import { movesIn } from '../../../../src/rules/play';
import { weakGame } from '../../../../src/research/weak-players';
import { runLabel } from '../../../../src/rules/card';
import { isPlayable } from '../../../../src/rules/line';
import { shift, UNDO } from '../../../../src/rules/move';
import { cardsOf, locate, tableKey } from '../../../../src/rules/position';
import { isMixed, runsOf } from '../../../../src/rules/run';
import { board, suit } from '../../../support';

vi.mock('../../../../src/app/workers/engine-workers', () => ({ engineFault: { value: undefined } }));
vi.mock('../../../../src/app/practice/analyse', () => ({ analyse: async (node, from) => judgeAnswer(node, from) }));
vi.mock('../../../../src/app/workers/live', () => ({
  askHint: async (_, node) => hintAt(node, 'quick'),
  complain: (error) => {
    throw error;
  },
}));

const TRAP = board(['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H']);

describe('a hint', () => {
  const LOG = board(['2D | 9S 5H', '6H', 'TS']);

  function hinted(log) {
    const cursor = Cursor.on(readLog(log));
    const used = vi.fn();
    return { cursor, used, hints: useHints(cursor, used) };
  }

  it('is a nudge, then a step, then the plan, and counts once', async () => {
    const { hints, used } = hinted(LOG);
    const said = [];
    for (let press = 0; press < 4; press++) {
      await hints.press();
      said.push(hints.shown.value);
    }
    expect(said[0]).toMatchObject({ text: 'Look at column 1.', marks: { columns: [0] } });
    expect(said[1].text).toContain('5♥ onto 6♥');
    expect(said[1].marks.arrows).toEqual([shift(0, 1, 1)]);
    expect(said[2].walk.moves).toEqual([shift(0, 1, 1), shift(0, 2, 1)]);
    expect([said[3], used.mock.calls.length]).toEqual([undefined, 1]);
  });

  it('stays while the player follows the plan, back and forth, and goes when it is done', async () => {
    const { hints, cursor } = hinted(LOG);
    await Promise.all([hints.press(), hints.press(), hints.press()]);
    cursor.act(shift(0, 1, 1));
    expect(hints.shown.value.walk.place.rest).toEqual([shift(0, 2, 1)]);
    cursor.act(UNDO);
    expect(hints.shown.value.walk.place.rest).toEqual([shift(0, 1, 1), shift(0, 2, 1)]);
    cursor.act(shift(0, 1, 1));
    cursor.act(shift(0, 2, 1));
    expect(hints.shown.value).toBeUndefined();
  });

  it('names no move that has been made', async () => {
    const { hints, cursor } = hinted(LOG);
    await Promise.all([hints.press(), hints.press()]);
    cursor.act(shift(0, 1, 1));
    expect(hints.shown.value.text).toContain('9♠ onto 10♠');
    expect(hints.shown.value.text).not.toContain('5♥');
  });

  it('at a dead end says so, offers no more, and is not counted as help', async () => {
    const { hints, used } = hinted(board(['2D | 9S', '4H']));
    await hints.press();
    expect(hints.shown.value).toMatchObject({ title: 'No hint', hasMore: false });
    expect(used).not.toHaveBeenCalled();
  });
});

describe('the coach', () => {
  const coached = (game, isOn = true) => {
    const cursor = Cursor.on(game);
    return {
      cursor,
      coach: useCoach(
        cursor,
        () => isOn,
        vi.fn(),
        (moves) => moves.forEach((move) => cursor.act(move)),
      ),
    };
  };

  it('shows a held move with its card still face down, and takes no other move until it is answered', async () => {
    const { cursor, coach } = coached(readLog(TRAP));
    await coach.move([shift(1, 0, 1)]);
    expect(coach.warning.value.text).toContain('7♥ on 8♠ leaves J♠ to 7♥ in column 1');
    expect([coach.heldTable.value.columns[1].up, coach.toUndo.value, cursor.node.ply]).toEqual([[], 1, 0]);
    await coach.move([shift(1, 2, 1)]);
    expect([cursor.refusal.code, cursor.node.ply]).toEqual(['coach', 0]);
    coach.playOn();
    expect([cursor.node.action, coach.heldTable.value]).toEqual([shift(1, 0, 1), undefined]);
  });

  it('warns of a set that strands the stock even when it is off', async () => {
    const { cursor, coach } = coached(
      readLog(board([suit('S', 'K', '2'), 'AS', '4H', ''], 'stock: 2C 3C 4C 5C')),
      false,
    );
    await coach.move([shift(1, 0, 1)]);
    expect(coach.warning.value.text).toContain('too few cards');
    coach.takeBack();
    expect([cursor.node.ply, coach.warning.value]).toEqual([0, undefined]);
  });

  it('speaks of the table on screen, and counts its undos rightly, in a weak player’s games', async () => {
    const titles = [];
    for (const [variant, deal] of [
      ['spider', 1],
      ['black-widow', 2],
    ]) {
      const played = weakGame('novice', variant, deal);
      const { cursor, coach } = coached(gameFrom(played.root.position, played.tags));
      const tables = [];
      for (const { action } of lineAfter(played.root).slice(0, 60)) {
        tables.push(cursor.node.position);
        await coach.move([action]);
        const warning = coach.warning.value;
        if (!warning) continue;
        titles.push(warning.title);
        const table = coach.heldTable.value ?? cursor.node.position;
        expect(warning.marks.lit.length).toBeGreaterThan(0);
        expect(warning.marks.lit.filter((id) => !locate(table, id))).toEqual([]);
        if (warning.title === 'A mixed-run trap') {
          const runs = table.columns.flatMap(({ up }) => runsOf(table.rules, up)).filter(isMixed);
          expect(runs.some((run) => warning.text.includes(`leaves ${runLabel(cardsOf(run))} in`))).toBe(true);
        }
        const returnedTo = tables.at(-coach.toUndo.value);
        expect(tableKey(returnedTo)).toBe(tableKey(tables[warning.backTo]));
        if (warning.better)
          expect(isPlayable({ start: returnedTo, moves: movesIn(readSteps(returnedTo, warning.better)) })).toBe(true);
        coach.playOn();
      }
    }
    expect(titles.length).toBeGreaterThan(2);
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
