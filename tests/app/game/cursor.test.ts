import { describe, expect, it } from 'vitest';
import { Cursor } from '../../../src/app/game/cursor';
import { drawCards, filledIn } from '../../../src/app/game/unknown-cards';
import { readLog } from '../../../src/formats/read';
import { writeLog } from '../../../src/formats/write';
import { shift } from '../../../src/rules/move';
import { board } from '../../support';

describe('a cursor', () => {
  const log = board(['2 | 8S', '9H', '9D'], '1-2=QD');

  it('makes another move a variation, with the card that the game showed there', () => {
    const cursor = Cursor.on(readLog(log));
    cursor.act(shift(0, 2, 1));
    expect([cursor.game.root.children.length, cursor.node.shown[0].card]).toEqual([2, 'QD']);
  });

  it('makes a move at the end of a record a variation, until it is made the main line', () => {
    const cursor = Cursor.on(readLog(`${log} {Mine.}`), { isRecord: true });
    const moves = () =>
      writeLog(readLog(writeLog(cursor.game)))
        .split('\n\n')[1]
        .trim();
    for (let tries = 0; tries < 2; tries++) {
      cursor.goTo(cursor.game.root.children[0]);
      cursor.act(shift(1, 2, 1));
    }
    expect(moves()).toBe('1-2/1=QD {Mine.} (1-2/1=QD 2-3/1)');
    cursor.owner.promote(cursor.node);
    expect(moves()).toBe('1-2/1=QD {Mine.} 2-3/1');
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
