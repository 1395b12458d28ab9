import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { append, endOf, lineAfter } from '../../src/game/tree';
import { underLift } from '../../src/game/relift';
import { nodeAt, pathOf } from '../../src/game/path';
import { readLog } from '../../src/formats/read';
import { readGames } from '../../src/formats/read-games';
import { packLog, unpackLog } from '../../src/formats/share';
import { writeLog } from '../../src/formats/write';
import { legalMoves } from '../../src/rules/legal';
import { moveText } from '../../src/rules/move';
import { toSetup } from '../../src/rules/setup';
import { VARIANT_IDS } from '../../src/rules/variant';
import { board, endPosition, faultOf, randomGame } from '../support';

const treeOf = (node) => ({
  move: node.action && moveText(node.action),
  comments: node.comments,
  table: toSetup(node.position),
  next: node.children.map(treeOf),
});
const SMALL = board(['2 | 9S 8H', '?? | 7H', 'TD', '8C'], 'stock: 4');

describe('writing and reading', () => {
  it('gives the same game, with its tags, comments, variations and undos', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a {}()[]"\\;♥<'), minLength: 1 }).map((words) => `x${words}x`);
    fc.assert(
      fc.property(fc.constantFrom(...VARIANT_IDS), fc.integer({ min: 1 }), text, (variant, seed, words) => {
        const game = randomGame(variant, seed, 25, true);
        game.tags.push({ name: 'Note', value: words });
        for (const node of [game.root, ...lineAfter(game.root)].filter(
          ({ ply, children }) => ply % 6 === 0 && children.length > 0,
        )) {
          node.comments.push(words);
          for (const move of legalMoves(node.position).slice(0, 2)) append(node, move).comments.push(words);
        }
        const again = readLog(writeLog(game));
        expect([again.tags, treeOf(again.root)]).toEqual([game.tags, treeOf(game.root)]);
      }),
    );
  });

  it('keeps unknown cards, and what "=" names', () => {
    const written = writeLog(readLog(`${SMALL}\n2-4=QD (2-1=JS) deal=2C,3C,4C,5C undo deal`));
    expect(written).toContain('1: 2 | 9S 8H');
    expect(written).toContain('2-4/1=QD (2-1/1=JS) deal=2C,3C,4C,5C undo deal\n');
  });

  it('takes the longest run that lifts and fits for F-T', () => {
    expect(moveText(endOf(readLog(board(['TH 9S 8S 7S', ''], '1-2')).root).action)).toBe('1-2/3');
  });

  it('plays a layout with the suits that it shows', () => {
    expect(endPosition(board(['9S', '8H'], '[Variant "spider-2"]')).rules.suits).toEqual(['S', 'H']);
  });

  it('reads several games, and one bad game does not stop the rest', () => {
    const readings = [
      ...readGames(
        '[Variant "spider"]\n[Deal "1"]\ndeal 1-11\n[Variant "spiderette"]\n[Deal "2"]\n[Variant "tarantula"]\n[Deal "3"]',
      ),
    ];
    expect(
      readings.map(({ game, error }) => [game.root.position.rules.variant, endOf(game.root).ply, error?.line]),
    ).toEqual([
      ['spider', 1, 3],
      ['spiderette', 0, undefined],
      ['tarantula', 0, undefined],
    ]);
  });

  it('finds any node again by its path', () => {
    const { root } = readLog(`${SMALL}\n2-4=QD (2-1=JS (deal=2C,3C,4C,5C) undo)`);
    for (const node of [root, ...root.children, root.children[1].children[0]])
      expect(nodeAt(root, pathOf(node))).toBe(node);
  });

  it('finds the first move that a stricter rule forbids', () => {
    const game = readLog(board(['9S 8C', 'TD', '5H 4S', '6C'], '[Variant "black-widow"]', '1-2 3-4'));
    expect(['suit', 'colour', 'any'].map((lift) => underLift(game, lift).forbidden?.node.ply)).toEqual([
      1,
      2,
      undefined,
    ]);
  });
});

describe('a fault names its place and its cause', () => {
  const deal = '[Variant "spider"]\n[Deal "1"]\n';
  it.each([
    [`${SMALL}\n  1-3/2`, 8, 3, '9♠ 8♥ is two suits: Spider lifts only one'],
    ['[Variant "tarantual"]\n[Deal "1"]', 1, 1, 'Did you mean "tarantula"?'],
    ['[Varient "spider"]\n[Deal "1"]', 1, 1, 'Did you mean Variant?'],
    ['[Variant "spider"]', 1, 1, 'no start'],
    [board(['KS KS', 'KS']), 4, 4, 'One K♠ too many'],
    [board(['KS '.repeat(9)], '[Variant "spider-1"]'), 3, 28, 'only 8 copies'],
    [`${deal}deal 1-11`, 3, 6, 'no column 11'],
    [board(['2D | 8S', '9H'], '1-2=QH'), 5, 1, 'the card that shows in column 1 is 2♦'],
    [`${SMALL}\n2-4`, 8, 1, 'name what showed'],
    [`${deal}deal {never closed`, 3, 6, '}'],
    [`${deal}deal (deal`, 3, 6, 'no closing ")"'],
    [`${deal}undo`, 3, 1, 'no move to take back'],
    [`${deal}1: KS`, 3, 1, 'not both'],
    ['[Variant "spider"]\n[Deal "12', 2, 1, 'tag'],
    ['[Variant "spider"]\n1: KS', 2, 1, 'list every column'],
    ['', 1, 1, 'empty'],
  ])('%j', (log, line, column, cause) => {
    expect(faultOf(() => readLog(log))).toMatchObject({ line, column, message: expect.stringContaining(cause) });
  });
});

describe('limits', () => {
  const start = board(['8S', '9H', '9D']);
  it('takes a long game, and refuses one past the limit', () => {
    expect(endOf(readLog(`${start}\n1-2 ${'2-3 3-2 '.repeat(25_000)}`).root).ply).toBe(50_001);
    expect(faultOf(() => readLog(`${start}\n1-2 ${'2-3 3-2 '.repeat(50_000)}`)).message).toMatch(/limit of 100,000/);
  });

  it('refuses deep nesting and huge files', () => {
    expect(faultOf(() => readLog(`${start}\n1-2 ${'(1-3 '.repeat(101)}`)).code).toBe('too-deep');
    expect(faultOf(() => readLog(' '.repeat(10_000_001))).code).toBe('too-large');
  });

  it('refuses a link that unpacks past the limit, or is cut off', async () => {
    const { deflateRawSync } = await import('node:zlib');
    expect(faultOf(() => unpackLog(`1.${deflateRawSync(Buffer.alloc(50_000_000)).toString('base64url')}`)).code).toBe(
      'too-large',
    );
    const packed = packLog(writeLog(randomGame('spider', 1, 100)));
    expect(faultOf(() => unpackLog(packed.slice(0, 80))).code).toBe('bad-link');
    expect(faultOf(() => unpackLog('1.')).code).toBe('bad-link');
  });
});
