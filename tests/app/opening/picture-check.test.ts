import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { matchToGame } from '../../../src/app/opening/later-picture';
import { CHECK, checkOf, doubtsIn, draftOf, gameOfCheck } from '../../../src/app/opening/picture-check';
import { writeLog } from '../../../src/formats/write';
import { moveText } from '../../../src/rules/move';
import { toSetup } from '../../../src/rules/setup';
import { blind } from '../../../src/rules/view';
import { board, endPosition } from '../../support';

/** What the reader would give for a log's table. `doubts` has the other readings for each entry of `Unsure`. */
function readingOf(log, doubts = {}) {
  const position = blind(endPosition(log));
  const box = { x: 0, y: 0, width: 1, height: 1 };
  const columns = position.columns.map(({ up }, column) => ({
    box,
    cards: up.map(({ card }, at) => ({
      box,
      readings: [card, ...(doubts[`${column + 1}.${at + 1}`] ?? [])].map((card) => ({ card })),
    })),
  }));
  return { rules: position.rules, setup: toSetup(position), unsure: Object.keys(doubts), columns };
}

const deal = (variant) => `[Variant "${variant}"][Deal "1"]`;

describe('the check of a picture', () => {
  it('asks about each doubt, column by column, and can be stored', () => {
    const check = checkOf(readingOf(deal('spider'), { collected: [], 6.1: ['2S'], 3: [], stock: [] }), 'spider');
    expect(doubtsIn(check)).toEqual([check.columns[2], check.columns[5].cards[0], check.stock, check.sets]);
    expect(v.parse(CHECK, check)).toEqual(check);
  });

  it.each([
    ['spider', 'spider-2', '[Variant "spider"]'],
    ['spider', 'black-widow', '[Variant "black-widow"]'],
    ['spider', 'relaxed-spider', '[Variant "relaxed-spider"]'],
    ['spider', 'grounds-for-a-divorce', '[Variant "spider"]'],
    ['spiderette', 'tarantula', '[Variant "spiderette"]\n[Lift "colour"]'],
  ])('makes a picture of %s, for a player of %s, a game with the tags %j', (seen, chosen, tags) => {
    const game = gameOfCheck(checkOf(readingOf(deal(seen)), chosen));
    expect(writeLog(game).split('\n1:')[0]).toBe(tags);
    expect(toSetup(game.root.position)).toEqual(readingOf(deal(seen)).setup);
  });
});

describe('a later picture', () => {
  const known = endPosition(board(['2 | 8S', '1 | 9H', '3 | KD 4C'], '[Variant "black-widow"]', 'stock: 6'));

  function matched(columns, doubts) {
    const found = matchToGame(checkOf(readingOf(board(columns), { stock: [], ...doubts }), 'spider'), known, []);
    if (!found) return undefined;
    const { columns: table, stock, variant } = draftOf(found.check);
    return {
      table: table.map(({ down, up }) => `${down} | ${up}`),
      stock,
      variant,
      line: found.line.map(({ move }) => moveText(move)),
      doubts: doubtsIn(found.check).map(({ card }) => card),
    };
  }

  const AFTER_A_TURN = {
    table: ['1 | QH', '1 | 9H 8S', '3 | KD 4C'],
    stock: 6,
    variant: 'black-widow',
    line: ['1-2/1'],
    doubts: [],
  };

  it.each([
    ['a card that was read rightly', AFTER_A_TURN.table, { 2.2: ['3S'] }],
    ['a misread card that has stayed', ['1 | QH', '1 | 9H 8S', '3 | 2H 4C'], { 3.1: [] }],
    ['a misread card that has moved', ['1 | QH', '1 | 9H 3S', '3 | KD 4C'], { 2.2: ['8S'] }],
    ['miscounted columns', ['2 | QH', '1 | 9H 8S', '2 | KD 4C'], { 1: [], 3: [] }],
  ])('has the known game settle %s, the stock and the rules', (_, columns, doubts) =>
    expect(matched(columns, doubts)).toEqual(AFTER_A_TURN),
  );

  it('still asks about a new card', () =>
    expect(matched(['2 | 8S 2D', '1 | 9H 3D', '3 | KD 4C 9C'], { 1.1: ['3S'], 2.2: ['8D'] })).toMatchObject({
      line: ['deal'],
      stock: 3,
      doubts: ['3D'],
    }));

  it('overrules no card that the reader is sure of', () =>
    expect(matched(['1 | QH', '1 | 9H 8S', '3 | 2H 4C'], {})).toBeUndefined());
});
