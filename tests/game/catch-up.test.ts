import { describe, expect, it } from 'vitest';
import { appendShown, lineToLater } from '../../src/game/catch-up';
import { readLog } from '../../src/formats/read';
import { gameFrom, lineAfter } from '../../src/game/tree';
import { moveText, shift } from '../../src/rules/move';
import { cardsOf, tableKey } from '../../src/rules/position';
import { blind } from '../../src/rules/view';
import { board, endPosition, replayText, suit } from '../support';

const columnsOf = ({ columns }) => columns.map(({ down, up }) => ({ down: down.length, up: cardsOf(up) }));

/** The line from a small board to another's columns, as a log writes it. */
const lineBetween = (log, later, plans) =>
  lineToLater(endPosition(log), columnsOf(endPosition(board(later))), plans)
    ?.map(({ move, shown }) => moveText(move) + (shown.length > 0 ? `=${shown}` : ''))
    .join(' ');

describe('the line to a later table', () => {
  it('is empty for the same table', () => expect(lineBetween(board(['1 | 8S', '9H']), ['1 | 8S', '9H'])).toBe(''));

  it('names a turned card, even one that has moved on', () =>
    expect(lineBetween(board(['2 | 8S', '9H']), ['KD', '9H 8S 7C'])).toBe('1-2/1=7C 1-2/1=KD'));

  it('names a dealt row, of which one card has moved', () =>
    expect(lineBetween(board(['KS', 'KH', 'KD'], 'stock: 6'), ['KS 2C', 'KH', 'KD 6C 5C'])).toBe(
      'deal=2C,5C,6C 2-3/1',
    ));

  it('lets a set leave, with a card that the later table never shows', () =>
    expect(lineBetween(board([suit('S', 'K', '2'), '1 | 5H', '6H']), ['', '', '6H 5H'])).toBe('2-3/1=AS 2-1/1'));

  it('keeps to a card that was seen before an undo', () => {
    const log = board(['2 | 8S', '9H'], '1-2=QD undo');
    expect([lineBetween(log, ['1 | QD', '9H 8S']), lineBetween(log, ['1 | JD', '9H 8S'])]).toEqual([
      '1-2/1=QD',
      undefined,
    ]);
  });

  it('takes a plan that leads there, though a shorter line does too', () =>
    expect(lineBetween(board(['KS 8S', '9H', '9C']), ['KS', '9H', '9C 8S'], [[shift(0, 1, 1), shift(1, 2, 1)]])).toBe(
      '1-2/1 2-3/1',
    ));

  it.each([
    ['a card has changed', ['1 | 8C 7H', '9H']],
    ['a card is hidden again', ['2 | 8S 7H', '9H']],
    ['only a mixed run could have moved', ['QD', '9H 8S 7H']],
    ['the table is of another game', ['1 | 8S 7H', '9H', '']],
  ])('is not found where %s', (_, later) => expect(lineBetween(board(['1 | 8S 7H', '9H']), later)).toBeUndefined());

  it.each([
    ['spider', 1],
    ['spiderette', 1],
    ['two-suits', 2],
  ])('follows all of the replay %s, with a table after every %i new cards or rows', (name, every) => {
    const { root } = readLog(replayText(name));
    const tables = lineAfter(root).filter(({ fresh }) => fresh);
    let end = gameFrom(blind(root.position)).root;
    for (const { position } of tables.filter((_, at) => (at + 1) % every === 0)) {
      end = appendShown(end, lineToLater(end.position, columnsOf(position)));
      expect([tableKey(end.position), end.position.collected.toSorted()]).toEqual([
        tableKey(position),
        position.collected.toSorted(),
      ]);
    }
    expect(end.ply).toBeGreaterThan(30);
  });
});
