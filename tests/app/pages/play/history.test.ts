import { expect, it } from 'vitest';
import { onlyCircles } from '../../../../src/app/pages/play/circling';
import { redoAt, undosAt } from '../../../../src/app/pages/play/history';
import { readLog } from '../../../../src/formats/read';
import { endOf } from '../../../../src/game/tree';
import { shift } from '../../../../src/rules/move';
import { board, endPosition } from '../../../support';

const end = (moves) => endOf(readLog(board(['8S', '9H', '9D', '7C'], moves)).root);

it('redo retraces the undos, until another move is made', () => {
  const lines = ['1-2 4-2 undo undo', '1-2 4-2 undo undo 1-2', '1-2 4-2 undo undo 1-3', '1-2'];
  expect(lines.map((moves) => redoAt(end(moves), []))).toEqual([[shift(0, 1, 1)], [shift(3, 1, 1)], [], []]);
});

it('undo and redo take the moves of one drag together', () => {
  expect(['', '1-3', '1-3 3-2 4-2', '1-3 3-2 4-2 2-1'].map((moves) => undosAt(end(moves), [3]))).toEqual([0, 1, 2, 1]);
  expect(redoAt(end('1-3 3-2 4-2 2-1 undo undo undo'), [3])).toEqual([shift(2, 1, 1), shift(3, 1, 1)]);
});

it.each([
  ['a card can only go to and fro', ['2D | 9H 8S', '2C | 9D', 'KS'], true],
  ['there is no move', ['2D | 8S', 'KS'], true],
  ['a move can be moved back, but makes a suit join', ['2D | 9H 8S', '2C | 9S', 'KS'], false],
  ['a move cannot be moved back', ['2D | KH 8S', '2C | 9D', 'KS'], false],
  ['a card turns after a move to and fro', ['2D | 9H 8S', '2C | 9D', 'KS | TC'], false],
])('knows whether only circles are left when %s', (_, columns, circles) => {
  expect(onlyCircles(endPosition(board(columns)))).toBe(circles);
});
