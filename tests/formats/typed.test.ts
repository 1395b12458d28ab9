import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readAnything, readFirstGame } from '../../src/formats/import';
import { readLog } from '../../src/formats/read';
import { packLog } from '../../src/formats/share';
import { tableText } from '../../src/formats/table-text';
import { writeLog } from '../../src/formats/write';
import { endOf, lineAfter } from '../../src/game/tree';
import { moveText } from '../../src/rules/move';
import { toSetup } from '../../src/rules/setup';
import { VARIANT_IDS } from '../../src/rules/variant';
import { blind } from '../../src/rules/view';
import { board, faultOf, hasShared, randomGame, shared } from '../support';
import { CLEAN, COLUMNS, FOUR_SUIT_FORMS, logOf, ONE_SUIT, ONE_SUIT_FORMS, rowsOf } from './typed-samples';

const rewritten = (text) => writeLog(readFirstGame(text).game);
const withoutComments = (text) => rewritten(text).replace(/\n\{[^]*/, '');
const startOf = (text) => readFirstGame(text).game.root.position;
const movesOf = (text) => lineAfter(readFirstGame(text).game.root).map(({ action }) => moveText(action));
const untagged = (columns, tail) => logOf(columns, '', tail);

describe('a typed position', () => {
  it.each(Object.entries(FOUR_SUIT_FORMS))('is read as %s', (name, text) => {
    expect(withoutComments(text)).toBe(CLEAN);
    expect(readFirstGame(text).warnings).toEqual([expect.stringContaining('read as Spider, the commonest')]);
    if (name === 'a forum post' || name === 'a grid in a fence') return;
    const tagged = `[Variant "spider"]\n${text}`;
    expect([withoutComments(tagged), readFirstGame(tagged).warnings]).toEqual([CLEAN, []]);
  });

  it.each(Object.entries(ONE_SUIT_FORMS))('is read with ranks alone, %s', (_, text) => {
    expect(rewritten(text)).toBe(ONE_SUIT);
    expect(rewritten(`[Variant "spider-1"]\n${text}`)).toBe(ONE_SUIT);
  });

  it.each([
    'Cards in stock = 40',
    '40 cards left in the stock',
    'Stock 40',
    'Stock - 40 cards (4 deals)',
    'deck: forty',
    'Four more deals',
    '4 deals to go',
    'Deals left: 4',
    'Stock: 4 rows. Sets: none.',
    'stock: 4 x 10',
    'one deal made',
    `Stock: ${'x'.repeat(40)}`,
    'Talon: 4',
  ])('takes its stock from %j', (stock) => expect(rewritten(untagged(COLUMNS, stock))).toBe(CLEAN));

  it('takes the stock as cards, over several lines', () => {
    const { stock } = toSetup(startOf(untagged(COLUMNS, 'Stock:\nAs 2s 3s 0h\n5d, 5d\nad kd')));
    expect(stock).toEqual(['AS', '2S', '3S', 'TH', '5D', '5D', 'AD', 'KD']);
  });

  it('counts the short last deal of a one-pack game', () => {
    const columns = ['KD', '2C', '2D', 'QH', '5S', '9S', '8S'].map((card, at) => [at, [card]]);
    expect(rewritten(untagged(columns, '4 deals left'))).toBe(logOf(columns, '[Variant "spiderette"]', 'stock: 24'));
  });

  it.each([
    ['Sets: ♠', ['S']],
    ['1 suit completed (hearts)', ['H']],
    ['Completed sets: 2 spades', ['S', 'S']],
    ['removed: S, H', ['S', 'H']],
  ])('takes its sets from %j', (sets, collected) => {
    const columns = ['2C', '3C', '4C', '5C', '6C', '7D', '8D', '9D', 'TD', 'JD'].map((card) => [1, [card]]);
    expect(startOf(untagged(columns, `no deals left\n${sets}`)).collected).toEqual(collected);
  });

  it.each([['empty'], ['-'], ['']])('takes %j for an empty column', (nothing) => {
    const lines = COLUMNS.map(([down, up], at) => (at === 3 ? nothing : `${down} | ${up.join(' ')}`));
    expect(toSetup(startOf(lines.join('\n'))).columns.slice(3, 5)).toEqual([
      { down: [], up: [] },
      { down: ['??', '??', '??'], up: ['7S', '2C'] },
    ]);
  });

  it('takes known cards in brackets as face down', () => {
    const text = untagged(COLUMNS.with(0, [0, ['[5D] [3D]', 'QC']]), '');
    expect(toSetup(startOf(text)).columns[0]).toEqual({ down: ['5D', '3D'], up: ['QC'] });
  });

  it('turns round columns that are written from the exposed card, and says so', () => {
    const lines = COLUMNS.map(([down, up]) => `${up.toReversed().join(' ')} ${'x '.repeat(down)}`);
    const text = `${lines.join('\n')}\nstock: 40`;
    expect(rewritten(text)).toBe(CLEAN);
    expect(readFirstGame(text).warnings.join()).toContain('exposed');
  });

  it('takes one row of cards for a new deal, and says so', () => {
    const { game, warnings } = readFirstGame('8S 9H KC 2D TS 5C 7H QD 3S 4H');
    expect(writeLog(game)).toMatch(/1: 5 \| 8S\n2: 4 \| 9H[^]*stock: 50/);
    expect(warnings.join()).toContain('5 4 4 5 4 4 5 4 4 5');
  });

  it('puts the last row of a grid on the hidden cards, where its spaces were closed up', () => {
    const text = `${'? ? ? ? ? ? ? ? ? ?\n'.repeat(4)}? 9H KC ? TS 5C ? QD 3S ?\n8S 2D 7H 4H\n5 deals left`;
    expect(rewritten(text)).toContain('4: 5 | 2D');
  });

  it.each(VARIANT_IDS)('is read back from what "show" prints for %s', (variant) => {
    for (const moves of [0, 70]) {
      const end = endOf(randomGame(variant, 3, moves).root);
      const { game, warnings } = readFirstGame(tableText(end));
      expect([game.root.position.rules.variant, warnings]).toEqual([variant, []]);
      expect(toSetup(game.root.position)).toEqual(toSetup(blind(end.position)));
    }
  });

  it('is read back from "show" with its rule tags, sets and empty columns, however small', () => {
    const { root } = readLog(board(['', '1 | TS 9H', '4C'], '[Lift "any"]', 'stock: 2', 'collected: D'));
    const again = startOf(tableText(root));
    expect([again.rules, toSetup(again)]).toEqual([root.position.rules, toSetup(root.position)]);
  });
});

describe('the game of a position that has no Variant tag', () => {
  const inSuits = (suits) =>
    COLUMNS.map(([down, up]) => [down, up.map((card, at) => card[0] + suits[at % suits.length])]);
  const wisp = ['KD', '2C', '2D', 'QH', '5S', '9S', '8S'].map((card) => [2, [card]]);

  it.each([
    ['spider-1', untagged(inSuits('S'))],
    ['spider-2', untagged(inSuits('SH'))],
    ['will-o-the-wisp', untagged(wisp, 'stock: 31')],
    [
      'big-spider',
      untagged(
        [...COLUMNS, [5, ['3D', '2D', 'AD', 'KD']], [5, ['3C', '2C', 'AC', 'KC']], [5, ['3H', '2H', 'AH', 'KH']]],
        'stock: 65',
      ),
    ],
  ])('is %s where that is the commonest that fits', (variant, text) => {
    const { game, warnings } = readFirstGame(text);
    expect([game.root.position.rules.variant, warnings[0]]).toEqual([variant, expect.stringContaining('No game')]);
  });

  it.each([
    ['Stuck in Black Widow, help!', 'black-widow'],
    ['Variant: Tarantula', 'tarantula'],
    ['4-suit spider, game #1234', 'spider'],
  ])('is taken from %j', (title, variant) => {
    const { game, warnings } = readFirstGame(`${title}\n${untagged(COLUMNS)}`);
    expect([game.root.position.rules.variant, warnings]).toEqual([variant, []]);
  });

  it('may start from a deal’s number', () => {
    expect(rewritten('Spider, two suits, deal #5\ndeal')).toBe('[Variant "spider-2"]\n[Deal "5"]\n\ndeal\n');
  });
});

describe('typed moves', () => {
  const DEAL_5 = '[Variant "spider"]\n[Deal "5"]\n';

  it.each([
    '4 to 3\n9 to 8\ndeal',
    '1: 4 to 3\n2: 9 to 8\n3: deal',
    'Moves:\n1. Column 4 to column 3\n2. col 9 -> col 8\n3. Deal a new row',
    '1) move 1 card from 4 to 3\n2) move from 9 onto 8 (1 card)\n3) draw',
    'move 4 3 1\nmove 9 8\ndeal',
    '4 3 1\n9 8 1\ndeal',
    '4,3,1\n9,8,1\ndeal,,',
    'dc ih deal',
    'Move 1: dc\nMove 2: I to H\nMove 3: deal',
    '- d-c\n- i>h\n- deal',
    '4 to 3\n9 to 8\nDeal #1',
    '4 to 3, then 9 to 8, and then deal.',
    '8D to 9D, 6♥ on 7♥, deal',
    '4-3 // first\n9-8 # 2\ndeal',
  ])('are read from %j', (moves) => expect(movesOf(DEAL_5 + moves)).toEqual(['4-3/1', '9-8/1', 'deal']));

  it('keep their comments and variations', () => {
    expect(rewritten(`# mine\n${DEAL_5}4 to 3 # in suit\n(4 to 6 {no}) 9 to 8 (why not)`)).toBe(
      `${DEAL_5}\n4-3/1 {in suit} (4-6/1 {no}) 9-8/1 {why not}\n`,
    );
  });

  const TABLE = board(['1 | 8S', '9H', '1 | 7D', '3C']);

  it.each([
    '1 to 2 QH, 3 to 2 AD',
    'ab qh cb ad',
    'ab → Qh\n• Move: <cb> Ad',
    '1-2 (QH) 3-2 [A♦]',
    '1 to 2, turns up the queen of hearts\n3 to 2 (reveals AD)',
    'move 1 2 1 =QH\nmove 3 2 1: AD',
  ])('name the cards that turned in %j', (moves) => {
    expect(rewritten(`${TABLE}\n${moves}`)).toContain('\n1-2/1=QH 3-2/1=AD\n');
  });

  it('name turned and dealt cards by rank in a one-suit game', () => {
    const table = board(['1 | 8', '9', '1 | 7'], '[Variant "spider-1"]', 'stock: 3');
    expect(rewritten(`${table}\n1 to 2 → 0\n3 to 2 turns K\ndeal 4 A 10`)).toContain('1-2/1=TS 3-2/1=KS deal=4S,AS,TS');
  });

  it('write out a carry, with the turned card on the move that turns it', () => {
    expect(rewritten(`${board(['1 | 8S 7H', '9H', ''])}\n1 to 2 KD`)).toContain('1-3/1 1-2/1=KD 3-2/1');
  });

  it.each(['a2=b1', 'swap 1 and 2'])('write out the swap %j', (swap) => {
    const { position } = endOf(readFirstGame(`${board(['9D 8C 7H', '9C 8D', '', ''])}\n${swap}`).game.root);
    expect(toSetup(position).columns.map(({ up }) => up.join(' '))).toEqual(['9D 8D', '9C 8C 7H', '', '']);
  });

  it('find a carry that has to split a block', () => {
    const { position } = endOf(
      readFirstGame(`${board(['9S 8H 7H 6H', 'TS', '7C 7D', '8C', '9D 4D', '5C'])}\nab`).game.root,
    );
    expect(toSetup(position).columns[1].up).toEqual(['TS', '9S', '8H', '7H', '6H']);
  });

  it('are refused in their place, with the rule, and the game is kept up to there', () => {
    const [{ game, error }] = readAnything(`${DEAL_5}4 to 3\n9 to 1`);
    expect([endOf(game.root).ply, error.line, error.code]).toEqual([1, 4, 'wrong-rank']);
    expect(faultOf(() => rewritten(`${board(['8S 7H', '9H', '2C'])}\n1 to 2`)).message).toContain('two suits');
    expect(faultOf(() => rewritten(`${TABLE}\n1 to 2`)).code).toBe('reveal-missing');
  });

  it('never turn the log’s own illegal move into a carry', () => {
    expect(faultOf(() => rewritten(`${board(['8S 7H', '9H', ''])}\n# try\n1-2/2`)).code).toBe('mixed-run');
  });

  it('say which line of a post they left out', () => {
    const { warnings } = readFirstGame(
      `Spider 4 suits\n${untagged(COLUMNS)}deal ${'2S 3C 3D 5S 5C '.repeat(2)}\nI moved the 2S next`,
    );
    expect(warnings).toEqual(['Line 14 was not read: "I moved the 2S next".']);
  });
});

describe('a pasted link', () => {
  const log = writeLog(randomGame('tarantula', 2, 40));
  const link = `https://example.org/spider/#/review?g=${packLog(log)}&m=12`;

  it.each([link, `Look: <${link}>. Thanks!`, link.replace(/.{72}/g, '$&\n'), packLog(log)])('opens: %#', (text) =>
    expect(rewritten(text)).toBe(log),
  );

  it('opens the deal of a link to the table', () => {
    expect(rewritten('http://localhost:5104/#/play?variant=spiderette&deal=7')).toContain('[Deal "7"]');
    expect(rewritten('http://localhost:5104/#/play?variant=spider-2&deal=7&lift=any')).toBe(
      '[Variant "spider-2"]\n[Suits "SH"]\n[Lift "any"]\n[Deal "7"]\n',
    );
  });

  it('says what is wrong with one that is cut off, or holds no game', () => {
    expect(faultOf(() => rewritten(link.slice(0, 90))).message).toContain('cut off');
    expect(faultOf(() => rewritten('http://localhost:5104/#/review?id=abc')).message).toContain('Share');
  });
});

describe('what cannot be read', () => {
  it('shows a sample, and keeps what was understood for the editor', () => {
    const [{ error, sketch }] = readAnything(FOUR_SUIT_FORMS['hidden in words'].replace('9D', '9Z'));
    expect(error).toMatchObject({ line: 2, column: 28, message: expect.stringMatching(/position.*"9Z".*1: 5 \| 9S/) });
    expect([sketch.columns[1], sketch.columns[9].down, sketch.stock]).toEqual([{ down: 4, up: 'TD 9Z 8S' }, 5, 40]);
  });

  it.each([
    ['a line too few', untagged(COLUMNS.slice(1)), /no line for column 10/],
    ['ranks alone in four suits', `Spider 4 suits\n${ONE_SUIT_FORMS['after a bar']}`, /not a card/],
    ['a card out of line', [...rowsOf('?'), ['', '', '', '2S']].map((cells) => cells.join(',')).join('\n'), /line up/],
    [
      'cards in a sentence',
      'I can see 8S and 9H, with a KC on the left and then the 2D and a TS somewhere',
      /position/,
    ],
    ['a mistyped card with no label', FOUR_SUIT_FORMS['no labels and no bar'].replace('AC', 'AV'), /"AV" is not/],
    ['a grid whose spaces were lost', FOUR_SUIT_FORMS['a grid under letters'].replace(/ +/g, ' '), /closed up/],
    ['sets without their suits', untagged(COLUMNS, 'stock: 10\n2 sets done'), /suit/],
    ['a stock below nought', CLEAN.replace('40', '-10'), /less than 0/],
  ])('is refused for %s', (_, text, cause) => expect(faultOf(() => rewritten(text)).message).toMatch(cause));

  it('points a picture to the call that reads one', () => {
    for (const start of ['\x89PNG\r\n\x1a\n', '\xff\xd8\xff\xe0', '\0\0\0\x18ftypheic'])
      expect(faultOf(() => rewritten(Buffer.from(start, 'latin1'))).message).toMatch(/picture.*readPicture/);
  });

  it('takes no prose for a game', () => {
    for (const text of ['Hello there', 'Shopping:\n2 eggs\n1 loaf\n3 onions', '42'])
      expect(faultOf(() => rewritten(text)).message).not.toContain('position');
  });

  it('does not stop the games after it', () => {
    const readings = [...readAnything(`${CLEAN.replace('9D', '9Z')}[Variant "spider"]\n[Deal "5"]\n4 to 3\n9 to 1`)];
    expect(readings.map(({ error }) => error.line)).toEqual([3, 16]);
  });
});

it('reads the example in the docs', () => {
  const [, example] = /```text\n([^]*?)```/.exec(readFileSync('docs/typed-games.md', 'utf8'));
  expect(readFirstGame(example).warnings).toEqual([]);
  expect(rewritten(example)).toContain('1-3/1 2-1/1 3-2/1 {swap the Eights} 4-5/1=TS 7-6/1=3H');
});

it.skipIf(!hasShared)('reads each reference form as the log beside it', () => {
  const read = (name) => readFileSync(shared(`cases/typed/${name}`), 'utf8');
  const names = readdirSync(shared('cases/typed')).filter((name) => name.endsWith('.txt'));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names)
    expect(rewritten(read(name)), name).toBe(writeLog(readLog(read(name.replace('.txt', '.spider')))));
});
