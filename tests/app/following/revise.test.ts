import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { namingWith, possibleFor } from '../../../src/app/board/naming';
import {
  namedIn,
  possibleCards,
  standingMoves,
  withCard,
  withoutMove,
  withStart,
} from '../../../src/app/following/revise';
import { readLog } from '../../../src/formats/read';
import { writeLog } from '../../../src/formats/write';
import { endOf, lineAfter } from '../../../src/game/tree';
import { DEAL } from '../../../src/rules/move';
import { toSetup } from '../../../src/rules/setup';
import { board, randomGame, suit } from '../../support';

const TABLE = board(['2 | 8S', '9H', '1 | 4D', '5C', 'KS'], 'stock: 5');
const gameOf = (moves) => readLog(`${TABLE}\n${moves}`);
const movesOf = ({ game, lost }) => [writeLog(game).split('\n\n')[1]?.trim(), lost];
const idOf = (game, card) => [...namedIn(game)].find(([, named]) => named === card)[0];

describe('correcting a card', () => {
  const game = gameOf('1-2=QH 3-4=JD 1-5=2C deal=AS,2S,3S,4S,5S');

  it('keeps every move that still holds', () => {
    expect(movesOf(withCard(game, idOf(game, 'QH'), 'QD'))).toEqual([
      '1-2/1=QD 3-4/1=JD 1-5/1=2C deal=AS,2S,3S,4S,5S',
      0,
    ]);
    expect(movesOf(withCard(game, idOf(game, '3S'), '3H'))[0]).toContain('deal=AS,2S,3H,4S,5S');
  });

  it('drops only the moves that rested on the wrong one', () => {
    expect(movesOf(withCard(game, idOf(game, 'QH'), '3H'))).toEqual(['1-2/1=3H 3-4/1=JD deal=AS,2S,3S,4S,5S', 1]);
  });

  it('works on the first table too', () => {
    const revised = withCard(game, game.root.position.columns[3].up[0].id, '6C');
    expect([writeLog(revised.game), revised.lost]).toEqual([expect.stringContaining('4: 6C'), 1]);
  });

  it('offers only what the packs still hold', () => {
    const twins = gameOf('1-2=KS 3-4=JD');
    expect(possibleCards(twins, idOf(twins, 'JD'))).not.toContain('KS');
    expect(possibleCards(twins, idOf(twins, 'KS'))).toContain('KS');
  });
});

describe('taking back a move', () => {
  it('keeps later moves that did not need it, with their cards', () => {
    const game = gameOf('1-2=QH 3-4=JD 1-5=2C');
    expect(movesOf(withoutMove(game, standingMoves(game)[0]))).toEqual(['3-4/1=JD', 1]);
    expect(movesOf(withoutMove(game, standingMoves(game)[1]))).toEqual(['1-2/1=QH 1-5/1=2C', 0]);
  });

  it('keeps what an undone move showed', () => {
    const game = gameOf('3-4=JD 1-2=QH undo');
    expect(standingMoves(game)).toHaveLength(1);
    expect(movesOf(withoutMove(game, standingMoves(game)[0]))).toEqual(['1-2/1=QH undo', 0]);
  });

  it('always leaves one sound line, and accounts for every move', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1 }), fc.nat(), (seed, pick) => {
        const game = randomGame('spiderette', seed, 30, true);
        const moves = standingMoves(game);
        fc.pre(moves.length > 0);
        const { game: after, lost } = withoutMove(game, moves[pick % moves.length]);
        expect(standingMoves(after)).toHaveLength(moves.length - 1 - lost);
        expect(lineAfter(after.root).every(({ parent }) => parent.children.length === 1)).toBe(true);
        expect(toSetup(endOf(readLog(writeLog(after)).root).position)).toEqual(toSetup(endOf(after.root).position));
      }),
      { numRuns: 40 },
    );
  });
});

it('a corrected count keeps each named card in its place', () => {
  const table = readLog(TABLE.replace('1: 2', '1: 3')).root.position;
  const revised = withStart(gameOf('1-2=QH 3-4=JD deal=AS,2S,3S,4S,5S'), table);
  expect(movesOf(revised)).toEqual(['1-2/1=QH 3-4/1=JD deal=AS,2S,3S,4S,5S', 0]);
  expect(writeLog(revised.game)).toContain('1: 3 | 8S');
});

describe('naming a row', () => {
  const { position } = readLog(board([`1 | ${suit('S', 'K', '2')}`, 'KS'], 'stock: 2')).root;
  const [first, second] = position.stock.map(({ id }) => id);

  it('goes in any order, and asks for the card under a set that the row completes', () => {
    expect(namingWith(position, DEAL, new Map([[second, '4H']])).blanks.map(({ card }) => card)).toEqual([
      undefined,
      '4H',
    ]);
    const { blanks, shown } = namingWith(
      position,
      DEAL,
      new Map([
        [first, 'AS'],
        [second, '4H'],
      ]),
    );
    expect([blanks.map(({ column }) => column), shown]).toEqual([[0, 1, 0], undefined]);
  });

  it('takes no card of which the packs hold no more', () => {
    const naming = namingWith(
      position,
      DEAL,
      new Map([
        [first, 'KS'],
        [second, 'QS'],
      ]),
    );
    expect(naming.blanks.map(({ card }) => card)).toEqual([undefined, 'QS']);
    expect(possibleFor(position, naming, first)).not.toContain('QS');
    expect(possibleFor(position, naming, second)).toContain('QS');
  });
});
