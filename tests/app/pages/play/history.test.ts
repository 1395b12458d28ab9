import { expect, it } from 'vitest';
import { redoAt } from '../../../../src/app/pages/play/redo';
import { readLog } from '../../../../src/formats/read';
import { endOf } from '../../../../src/game/tree';
import { shift } from '../../../../src/rules/move';
import { board } from '../../../support';

it('redo retraces the undos, until another move is made', () => {
  const redo = (moves) => redoAt(endOf(readLog(board(['8S', '9H', '9D', '7C'], moves)).root));
  expect(['1-2 4-2 undo undo', '1-2 4-2 undo undo 1-2', '1-2 4-2 undo undo 1-3', '1-2'].map(redo)).toEqual([
    shift(0, 1, 1),
    shift(3, 1, 1),
    undefined,
    undefined,
  ]);
});
