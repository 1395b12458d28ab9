import { describe, expect, it } from 'vitest';
import { Cursor } from '../../../src/app/game/cursor';
import { drawCards, filledIn } from '../../../src/app/game/unknown-cards';
import { readLog } from '../../../src/formats/read';
import { shift } from '../../../src/rules/move';
import { board } from '../../support';

describe('a cursor', () => {
  const log = board(['2 | 8S', '9H', '9D'], '1-2=QD');

  it('makes another move a variation, with the card that the game showed there', () => {
    const cursor = Cursor.on(readLog(log));
    cursor.act(shift(0, 2, 1));
    expect([cursor.game.root.children.length, cursor.node.shown[0].card]).toEqual([2, 'QD']);
  });

  it('can have every unknown card decided at once, keeping those that the game showed', () => {
    expect(filledIn(readLog(log).root).columns[0].down.map(({ card }) => card)).toEqual([
      expect.stringMatching(/^\w\w$/),
      'QD',
    ]);
  });

  it('asks for a card that the log does not know, or draws the same one each time', () => {
    const asking = Cursor.on(readLog(board(['2 | 8S', '9H'])));
    expect([asking.act(shift(0, 1, 1)), asking.asking]).toEqual([false, shift(0, 1, 1)]);
    expect(drawCards(asking.node, shift(0, 1, 1))).toEqual(drawCards(asking.node, shift(0, 1, 1)));
  });
});
