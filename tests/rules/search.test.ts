import { describe, expect, it } from 'vitest';
import { lineAfter } from '../../src/game/tree';
import { weakGame } from '../../src/research/weak-players';
import { isPlayable } from '../../src/rules/line';
import { moveText } from '../../src/rules/move';
import { openRunMoves } from '../../src/rules/open-run-moves';
import { previewAll } from '../../src/rules/play';
import { cardsOf, emptyColumns, tableKey } from '../../src/rules/position';
import { movesOn, search, shapeOf, shortestLine, singleMoves } from '../../src/rules/search';
import { board, endPosition } from '../support';

const tableOf = (...columns) => endPosition(board(columns));
const written = (found) => (typeof found === 'string' ? found : movesOn(found).map(moveText).join(' '));
const tables = lineAfter(weakGame('keen', 'spider', 3).root).map(({ position }) => position);

describe('run moves', () => {
  it('are spelt in legal single moves that end on their table', () => {
    const moves = tables
      .flatMap((start) => openRunMoves(start).map((move) => ({ start, ...move })))
      .filter(({ result }) => !result.fresh && result.sets.length === 0);
    expect(new Set(moves.filter((move) => move.moves.length > 1).map(({ kind }) => kind)).size).toBe(2);
    for (const move of moves) {
      expect(isPlayable(move)).toBe(true);
      expect(tableKey(previewAll(move.start, move.moves).position)).toBe(tableKey(move.result.position));
    }
  });
});

describe('the plain search', () => {
  const twoGaps = { shortfall: ({ result }) => Math.max(0, 2 - emptyColumns(result.position).length) };
  const mixed = tableOf('8S 7H', 'KC | 9D', '');

  it('takes a carry as one run move, and as three single moves', () => {
    expect(written(search(mixed, openRunMoves, twoGaps, { depth: 1 }))).toBe('1-3/1 1-2/1 3-2/1');
    expect(written(search(mixed, singleMoves, twoGaps, { depth: 2 }))).toBe('none');
    expect(written(search(mixed, singleMoves, twoGaps, { depth: 3 }))).toBe('1-3/1 1-2/1 3-2/1');
  });

  it.each([{ tables: 1 }, { tries: 0 }, { width: 1, depth: 2 }])('proves nothing when %o cuts it short', (budget) => {
    expect(search(tableOf('8S 7H', '9D', 'KC 4D', ''), singleMoves, { shortfall: () => 1 }, budget)).toBe('unknown');
  });

  it('never goes past a new card, but offers a deal', () => {
    const start = endPosition(board(['9H | 4S', '5S', '8H'], 'stock: 3'));
    expect(shortestLine(start, ({ position }) => emptyColumns(position).length > 0, 100)).toBe('none');
    expect(shortestLine(start, (_, line) => line.at(-1).kind === 'deal', 100).map(moveText)).toEqual(['deal']);
  });

  it('tells tables apart exactly as their cards do, whichever open column holds what', () => {
    const shapes = new Map();
    const note = ({ result: { position } }) => {
      const columns = position.columns.map(
        ({ down, up }, at) => (down.length ? `${at}:${down.length}` : '') + cardsOf(up),
      );
      shapes.set(`${columns.sort().join('|')} ${position.stock.length}`, shapeOf(position));
      return 1;
    };
    for (const start of tables) search(start, singleMoves, { shortfall: note, keyOf: tableKey }, { tables: 300 });
    expect(shapes.size).toBeGreaterThan(5000);
    expect(new Set(shapes.values()).size).toBe(shapes.size);
    expect(shapeOf(tableOf('KC | 9D', '', '8S'))).toBe(shapeOf(tableOf('KC | 9D', '8S', '')));
  });
});
