import { expect, it } from 'vitest';
import { lastChange } from '../../../../src/app/pages/play/live-count';
import { readLog } from '../../../../src/formats/read';
import { endOf } from '../../../../src/game/tree';
import { board } from '../../../support';

const change = (columns, moves, drags = []) =>
  lastChange(endOf(readLog(board(columns, 'stock: 2C 3C 4C', moves)).root), drags, 3);

it('counts a whole drag, and leaves out the card that it shows', () => {
  const [one, other] = ['2D', 'TD'].map((card) => change([`${card} | 8S 7H`, '', 'KC 9S'], '1-2 1-3 2-3', [2, 3]));
  expect(one).toContain('suit join +3');
  expect(one).not.toContain('gap');
  expect(other).toBe(one);
});

it('goes by the deal’s count once no card can be turned', () => {
  expect(change(['KD 5C KS', '', 'KH'], '1-2')).toMatch(/^Deal’s count/);
});

it.each(['', 'deal', '1-2 undo'])('says nothing after "%s"', (moves) => {
  expect(change(['KD 8S', '9S', 'KH'], moves)).toBeUndefined();
});
