import { describe, expect, it } from 'vitest';
import { mirror } from '../../src/app/pages/lab/mirror';
import { nextOf, reviewed } from '../../src/app/pages/train/spaced-queue';
import { merged } from '../../src/app/storage/games/database';
import { recordOf } from '../../src/app/storage/games/record';
import { redoAt } from '../../src/app/pages/play/history';
import { passes } from '../../src/app/pages/review/practice';
import { endOf } from '../../src/game/tree';
import { readLog } from '../../src/formats/read';
import { shift } from '../../src/rules/move';
import { board, endPosition } from '../support';

const DEAL_ONE = '[Variant "spider"][Deal "1"]';

describe('saving', () => {
  const version = (rev, moves) => recordOf(readLog(`${DEAL_ONE} ${moves}`), { id: 'game', rev, kind: 'played' });
  const stored = { ...version('a:2', 'deal'), title: 'Renamed' };

  it('follows one’s own writes and the version that was opened, and keeps the name', () => {
    expect(merged({ record: version('a:3', 'deal deal') }, stored)).toMatchObject({
      id: 'game',
      title: 'Renamed',
      moves: 2,
    });
    expect(merged({ record: version('b:1', 'deal deal'), base: 'a:2' }, stored).id).toBe('game');
  });

  it('never writes over a later version, another tab’s moves or a damaged record', () => {
    expect(merged({ record: version('a:1', '') }, stored)).toBeUndefined();
    expect(merged({ record: version('b:1', 'deal undo'), base: 'a:1' }, stored).id).not.toBe('game');
    expect(merged({ record: version('a:3', 'deal deal') }, { id: 'game' }).id).not.toBe('game');
  });

  it('calls a game clean only with no undo, hint or restart', () => {
    expect(
      ['deal', 'deal undo', '[Hints "1"] deal', '[Try "2"] deal'].map((rest) => version('a:1', rest).clean),
    ).toEqual([true, false, false, false]);
  });
});

it('redo retraces the undos, until another move is made', () => {
  const redo = (moves) => redoAt(endOf(readLog(board(['8S', '9H', '9D', '7C'], moves)).root));
  expect(['1-2 4-2 undo undo', '1-2 4-2 undo undo 1-2', '1-2 4-2 undo undo 1-3', '1-2'].map(redo)).toEqual([
    shift(0, 1, 1),
    shift(3, 1, 1),
    undefined,
    undefined,
  ]);
});

it('practice accepts only an answer that scores above the flagged move', () => {
  const flagged = { winChance: 0.5, luck: 0.2 };
  expect([0.31, 0.3, 0.2].map((forecast) => passes({ sound: true, forecast }, flagged))).toEqual([true, false, false]);
  expect(passes({ sound: false, forecast: 0.9 }, flagged)).toBe(false);
});

it('the drill brings a missed position back before new ones, and a solved one much later', () => {
  const boxes = { missed: reviewed(undefined, false, 0), solved: reviewed(undefined, true, 0) };
  expect([0, 3_600_000].map((now) => nextOf(['solved', 'missed', 'new'], boxes, now))).toEqual(['new', 'missed']);
});

it('the lab says how many moves a stricter rule takes', () => {
  const [any, suit] = ['any', 'suit'].map((lift) => endPosition(board(['9S 8H', 'TD', ''], `[Lift "${lift}"]`)));
  expect(mirror(any, shift(0, 1, 2), suit).why).toBe(
    '9♠ 8♥ is two suits: Spider lifts only one. Here it takes 3 moves.',
  );
});
