import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Cursor } from '../../../src/app/game/cursor';
import { Walk } from '../../../src/app/practice/walk';
import { readLog } from '../../../src/formats/read';
import { readSteps } from '../../../src/practice/steps';
import { DEAL, shift, UNDO } from '../../../src/rules/move';
import { board } from '../../support';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const LOG = board(['2D | 8S', '9H', '9D', '3C | 7C', ''], 'stock: JC JS JD JH QC');

function walkOf(...lines) {
  const cursor = Cursor.on(readLog(LOG));
  const written = lines.map((line, at) => ({ moves: line.match(/\S+/g) ?? [], text: '', cards: [at], columns: [] }));
  return new Walk(cursor, readSteps(cursor.node.position, written));
}
const placeOf = ({ place }) => place && `${place.made}/${place.step}`;

describe('a walk', () => {
  it('plays a step move by move, and finishes it when hurried, though it passes one table twice', () => {
    const walk = walkOf('2-5 5-2', '1-3');
    const [forward, back] = [() => walk.forward(), () => walk.back()];
    const seen = [forward, vi.runAllTimers, back, forward, forward, forward, forward].map((act) => {
      act();
      return placeOf(walk);
    });
    expect(seen).toEqual(['1/0', '2/1', '0/0', '1/0', '2/1', '3/2', '3/2']);
    expect(walk.tables.at(-1).columns[0].up).toEqual([]);
  });

  it('follows moves by hand, off the line and back by an undo', () => {
    const walk = walkOf('2-5', '1-5');
    const seen = [shift(1, 4, 1), shift(2, 1, 1), UNDO, shift(0, 4, 1)].map((move) => {
      walk.cursor.act(move);
      return [placeOf(walk), walk.marks];
    });
    const onLine = ['1/1', { arrows: [shift(0, 4, 1)], lit: [1] }];
    expect(seen).toEqual([onLine, [undefined, {}], onLine, ['2/2', {}]]);
  });

  it('is not over before its deal is dealt', () => {
    const walk = walkOf('1-5', 'deal');
    walk.goTo(1);
    expect([walk.next, walk.marks.deal]).toEqual([DEAL, 'better']);
    walk.playOn('rest');
    expect([walk.next, walk.current]).toEqual([undefined, 2]);
  });

  it('plays any steps from any table, and passes over one with no moves', () => {
    const walk = walkOf('', '2-5', '3-2', '1-5');
    expect(walk.current).toBe(1);
    walk.cursor.act(shift(0, 1, 1));
    walk.play(2, 3);
    expect(placeOf(walk)).toBe('1/2');
    vi.runAllTimers();
    expect(placeOf(walk)).toBe('3/4');
  });
});
