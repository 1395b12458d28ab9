import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readAnything, readFirstGame } from '../../src/formats/import';
import { writeLog } from '../../src/formats/write';
import { endOf } from '../../src/game/tree';
import { board, faultOf, hasShared, randomGame, shared, suit } from '../support';
import { CLEAN, COLUMNS, logOf } from './typed-samples';

const DEAL_5 = '[Variant "spider"]\n[Deal "5"]\n';
const warningsOf = (text) => readFirstGame(text).warnings;
const movesIn = (text) => endOf(readFirstGame(text).game.root).ply;

describe('missing cards', () => {
  const lastSets = [suit('S'), suit('H'), '', '', '', '', '', '', '', ''].map((cards) => [
    0,
    cards.split(' ').reverse(),
  ]);

  it.each([
    [CLEAN.replace('stock: 40', ''), '40 cards are missing', '"stock: 40"'],
    [CLEAN.replace('stock: 40', 'stock: 4'), '36 cards are missing', 'for 4 deals left, write "stock: 40"'],
    [CLEAN.replace('stock: 40', 'stock: 30'), '10 cards are missing', '"stock: 40"'],
    [CLEAN.replace('1: 5', '1: 4'), '1 card is missing', 'face-down cards'],
    [CLEAN.replaceAll(': 4 |', ': ???? |'), '6 cards are missing', '"????" is two'],
    [logOf(lastSets, undefined, ''), '78 cards are missing', '6 sets'],
  ])('are counted, with the likely slip: %#', (text, count, slip) => {
    const [warning, ...others] = warningsOf(text);
    for (const part of [count, 'small board', slip]) expect(warning).toContain(part);
    expect(others).toEqual([]);
  });

  it.each([
    ['a whole table', CLEAN],
    ['a board of fewer columns', board(['5 | 9S', '4 | 8H', ''], 'stock: 3')],
    [
      'a few cards in every column',
      logOf(
        COLUMNS.map(([, up]) => [0, up.slice(0, 1)]),
        undefined,
        '',
      ),
    ],
    ['a board that its Columns tag calls small', logOf(COLUMNS, '[Variant "spider"]\n[Columns "10"]', '')],
    [
      'a game with moves, undos and other tags',
      `[List "a"][Goal "turn"][Date "x"]${writeLog(randomGame('spider', 1, 40, true))}`,
    ],
  ])('draw no warning from %s', (_, text) => expect(warningsOf(text)).toEqual([]));
});

describe('other slips', () => {
  it('say that ranks were read as a count', () => {
    expect(warningsOf(board(['9 5 | 8S', '9S']))).toEqual([expect.stringMatching(/"9 5".*14 face-down/)]);
  });

  it.each([
    ['Lifts "any"', 'Lift'],
    ['Lfit "colour"', 'Lift'],
    ['LiftRule "any"', 'Lift'],
    ['DealOnEmpty "yes"', 'DealOverEmpty'],
    ['Colect "manual"', 'Collect'],
    ['Suit "S"', 'Suits'],
  ])('suggest the rule tag for %s', (tag, meant) => {
    expect(warningsOf(`${DEAL_5}[${tag}]`)).toEqual([expect.stringContaining(`no effect. Did you mean "${meant}"`)]);
  });

  it.each(['[good move]', '[good]', '[!]', '[a] 9-8 [a]'])('refuse %s among the moves, at the bracket', (remark) => {
    expect(faultOf(() => readFirstGame(`${DEAL_5}4-3 ${remark} deal`))).toMatchObject({
      line: 3,
      column: 5,
      message: expect.stringContaining('braces'),
    });
  });

  it('read the moves after a tag that stands too late', () => {
    expect(movesIn(`${DEAL_5}4-3\n[Title "x"]\n9-8`)).toBe(2);
    expect([...readAnything(`${board(['8S', '9H'])}\n[Title "x"]\n1-2`)]).toHaveLength(1);
  });

  it.each([
    [`\`\`\`\n${DEAL_5}\`\`\`\n4-3 9-8`, '"4-3 9-8" on line 5 was not read'],
    [`${DEAL_5}[Deal "6"] 4-3`, 'line 3 starts another game'],
    [`${DEAL_5}{first 4-3 {second} 9-8`, 'those moves are lost'],
  ])('name the moves that were left out of %j', (text, warning) => {
    expect(warningsOf(text)).toEqual([expect.stringContaining(warning)]);
  });
});

it.skipIf(!hasShared)('misreads none of the reference cases in silence', () => {
  const names = readdirSync(shared('cases/misread')).filter((name) => name.endsWith('.spider'));
  const silent = names.filter((name) => {
    const [{ error, warnings }] = readAnything(readFileSync(shared(`cases/misread/${name}`)));
    return !error && warnings.length === 0;
  });
  expect(silent).toEqual(['tag-after-layout.spider']);
  expect(movesIn(readFileSync(shared('cases/misread/tag-after-layout.spider')))).toBe(1);
});

describe('the Unsure tag', () => {
  it('names each doubt, and is written again', () => {
    const { game, warnings } = readFirstGame(`${DEAL_5}[unsure "3 6.2 stock collected m41"]`);
    expect(warnings).toEqual([
      'This game may have been misread. Check how many cards column 3 holds, face-up card 2 of column 6, the stock, the collected sets and move 41, and then remove the Unsure tag.',
    ]);
    expect(writeLog(game)).toContain('[Unsure "3 6.2 stock collected m41"]');
  });

  it('counts the doubts that are too many to name', () =>
    expect(warningsOf(`${DEAL_5}[Unsure "${'1.1 '.repeat(20)}"]`)[0]).toContain('and 8 more, and then'));
});
