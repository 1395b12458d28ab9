import { expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { moveText, shift } from '../../src/rules/move';
import { play } from '../../src/rules/play';
import { cardsOf } from '../../src/rules/position';
import { runLength } from '../../src/rules/run';
import { runMoveRefusal, singleMovesFor } from '../../src/rules/single-moves-for';
import { board, endPosition, replayText, suit } from '../support';

const facesOf = ({ columns }) => columns.map(({ up }) => cardsOf(up).join(' '));
const after = (start, moves) => moves.reduce((position, move) => play(position, move).position, start);

it.each([
  ['carries through a gap, past a new card', ['2D | 8S 7H', '9D', ''], 2, ['2D', '9D 8S 7H', '']],
  ['swaps by a spare card', ['9S 8H', '9H 8S', '9D'], 1, ['9S 8S', '9H 8H', '9D']],
  ['swaps mixed tails', ['9S 8H 7C', '9H 8S', '', '9D'], 2, ['9S 8S', '9H 8H 7C', '', '9D']],
  [
    'splits a block where only that will do',
    ['KD 9S 8H 7H 6C 5D', 'TS', '', '8D', '6S'],
    5,
    ['KD', 'TS 9S 8H 7H 6C 5D', '', '8D', '6S'],
  ],
  [
    'parks no card where it would leave in a set',
    ['KD 2H AS', '3H', suit('S', 'K', '2'), '2C'],
    2,
    ['KD', '3H 2H AS', suit('S', 'K', '2'), '2C'],
  ],
])('%s', (_, columns, count, faces) => {
  const start = endPosition(board(columns));
  expect(facesOf(after(start, singleMovesFor(start, shift(0, 1, count))))).toEqual(faces);
});

it.each([
  [['KD 8S 7H', '9D'], 2, 'No room to carry the mixed run 8♠ 7♥'],
  [['9S 8H', '9H 8S'], 1, 'No room to swap 8♥ with 8♠'],
  [['KD 8S 7H', '5D', ''], 2, '8♠ does not go on 5♦'],
  [['KD 8H', '9H 8S', ''], 1, '8♥ does not go on 8♠'],
])('refuses %j, and says why', (columns, count, message) => {
  const [start, wanted] = [endPosition(board(columns)), shift(0, 1, count)];
  expect(singleMovesFor(start, wanted)).toBeUndefined();
  expect(runMoveRefusal(start, wanted).message).toContain(message);
});

it('gives legal moves that change two columns and no other, on the tables of a whole game', () => {
  let found = 0;
  for (const { position } of lineAfter(readLog(replayText('spiderette')).root)) {
    const { columns, rules } = position;
    const drops = columns.flatMap(({ up }, from) =>
      [...columns.keys()].flatMap((to) =>
        Array.from({ length: runLength(rules, up) }, (_, at) => shift(from, to, at + 1)),
      ),
    );
    for (const drop of drops) {
      const moves = singleMovesFor(position, drop, 100) ?? [];
      const end = after(position, moves);
      if (moves.length < 2 || end.collected.length > position.collected.length) continue;
      found++;
      const others = (table) => facesOf(table).filter((_, at) => at !== drop.from && at !== drop.to);
      expect(others(end), moveText(drop)).toEqual(others(position));
      expect(end.columns[drop.to].up.slice(-drop.count)).toEqual(columns[drop.from].up.slice(-drop.count));
    }
  }
  expect(found).toBeGreaterThan(50);
});
