// Games as people post them. The posts are model-written, after the forms of forums and chats.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { solve } from '../../src/api';
import { readFirstGame } from '../../src/formats/import';
import { readLog } from '../../src/formats/read';
import { writeLog } from '../../src/formats/write';
import { gameFrom } from '../../src/game/tree';
import { SUIT_SYMBOLS } from '../../src/rules/card';
import { dealOf } from '../../src/rules/deal';
import { toSetup } from '../../src/rules/setup';
import { rulesOf } from '../../src/rules/variant';
import { board, faultOf, hasShared, shared, suit } from '../support';
import { CLEAN, COLUMNS, FOUR_SUIT_FORMS, ONE_SUIT, rowsOf } from './typed-samples';

const rewritten = (text) => writeLog(readFirstGame(text).game).replace(/\n\{[^]*/, '');
const doubtsOf = (text) => readFirstGame(text).warnings.filter((warning) => !warning.startsWith('No game'));
const lines = (write) => `${COLUMNS.map(([down, up], at) => write(down, up, at + 1)).join('\n')}\n4 deals left`;
const drawn = (rows, pad = (cell) => cell.padEnd(5)) => rows.map((row) => row.map(pad).join('').trimEnd()).join('\n');

const FORWARDS = lines((down, up, at) => `${at}: ${up.join(' ')} (${down} hidden)`);
const BACKWARDS = lines((down, up, at) => `${at}: ${up.toReversed().join(' ')} (${down} hidden)`);

describe('the order of a column', () => {
  it.each([
    'Top card first:',
    'Spider, 4 suits (top cards listed first)',
    'Stuck. Each column starts with the exposed card.',
    'The first card in each line is the one on top',
    'playable card on the left',
    'Leftmost = top',
    '# topmost first',
    'Deepest card last',
    'front to back',
    '*Top*\u00A0card  first',
    'Top of the stack is on the left',
    'the first card is the one I can move',
    'top card → bottom card',
    'Written from the top card down',
    'Columns (top first):',
  ])('is exposed first under %j', (heading) => {
    expect([rewritten(`${heading}\n${BACKWARDS}`), doubtsOf(`${heading}\n${BACKWARDS}`)]).toEqual([CLEAN, []]);
    expect(rewritten(`${BACKWARDS}\n${heading}`)).toBe(CLEAN);
  });

  it.each(['Top card last', 'The last card is the playable one', 'deepest first', 'Exposed card on the right'])(
    'is deepest first under %j',
    (heading) =>
      expect([rewritten(`${heading}\n${FORWARDS}`), doubtsOf(`${heading}\n${FORWARDS}`)]).toEqual([CLEAN, []]),
  );

  it.each([
    'Bottom to top',
    'Listed top to bottom',
    'top->bottom',
    'from the bottom up',
    'Bottom card first',
    'reversed',
  ])('goes by the runs under %j, which can mean either, and says so', (heading) => {
    for (const table of [FORWARDS, BACKWARDS]) {
      expect(rewritten(`${heading}\n${table}`)).toBe(CLEAN);
      expect(doubtsOf(`${heading}\n${table}`)).toEqual([expect.stringContaining('two ways')]);
    }
  });

  it.each([
    lines((down, up, at) => `${at}: ${down} | ${up.toReversed().join(' ')}`),
    lines((down, up, at) => `${at}: ${up.toReversed().join(' ')} | ${down}`),
    lines((down, up, at) => `Col ${at} - ${down} hidden - ${up.toReversed().join(', ')}`),
    lines((down, up) => `${up.toReversed().join(' ')} + ${down} face down`),
    lines((down, up) => `${up.toReversed().join(' ')} ${'?'.repeat(down)}`),
    `\`\`\`\n${BACKWARDS}\n\`\`\``,
    `[Variant "spider"]\n${BACKWARDS}`,
    BACKWARDS.replaceAll(' ', '\u00A0'),
    CLEAN.replace(/(?<=[:|] )(\w\w ?)+$/gm, (cards) => cards.split(' ').reverse().join(' ')),
  ])('is obeyed in form %#', (table) => expect(rewritten(`Top card first\n${table}`)).toBe(CLEAN));

  it.each([
    'Should I move the top card first?',
    'I have no free column left',
    'No playable cards left',
    'The left top card is stuck',
    'I moved the top card to column 3',
    'I took it from the top card of column 2',
    'The top card on the left is a King',
  ])('is not taken from the remark %j', (remark) => expect(rewritten(`${remark}\n${FORWARDS}`)).toBe(CLEAN));

  it('is obeyed with ranks alone', () => {
    const ranks = (up) => up.toReversed().map((card) => card[0]);
    const table = lines((down, up, at) => `${at}: ${ranks(up).join('')} (${down})`);
    expect(rewritten(`One suit, top card first\n${table}`)).toBe(ONE_SUIT);
  });

  it('is doubted when nothing is said and the runs climb', () => {
    expect(doubtsOf(BACKWARDS)).toEqual([expect.stringContaining('"Exposed card first"')]);
  });
});

describe('a deal number', () => {
  it.each([
    'KPat spider game 1837465',
    'Microsoft Solitaire Collection, Spider 2 suits, deal #4412',
    'aisleriot spider seed 99182',
    'Stuck on game 5521 in the MobilityWare app',
    'Spider on Cardzilla\nGame number: 1,204,332\n4-3 9-8',
    'Webweaver Solitaire\nDeal 77',
    'https://example.com/spider game #31337',
    'Spider on my phone, game 12',
    '# KPatience\nDeal 5',
  ])('of another app is refused: %j', (text) => {
    expect(faultOf(() => readFirstGame(text))).toMatchObject({
      code: 'other-app',
      message: expect.stringMatching(/not ours.*save.*picture/),
    });
  });

  it.each(['Deal 5', 'Spider Solitaire, four suits, game #5', 'PySolFC on Windows, deal 5'])('is ours in %j', (text) =>
    expect([rewritten(text), doubtsOf(text)]).toEqual(['[Variant "spider"]\n[Deal "5"]\n', []]),
  );

  it('is doubted in a post that names no app', () => {
    expect(doubtsOf('Stuck on deal 5. Any ideas?')).toEqual([expect.stringContaining('any other app')]);
  });

  it('does no harm beside a table', () => {
    const table = lines((down, up, at) => `Col ${at} - ${down} hidden - ${up.join(' ')}`);
    expect(rewritten(`KPat, deal 1837465\n${table}`)).toBe(CLEAN);
  });

  it('must be whole', () => expect(faultOf(() => readFirstGame('Spider deal 1.5')).code).toBe('bad-deal'));
});

describe('a posted table', () => {
  const GRID = drawn(rowsOf('x'));
  const emoji = (card) => `${card[0].replace('T', '10')}${SUIT_SYMBOLS[card[1]]}\uFE0F`;
  const seen = (cell) => [...cell.replace('\uFE0F', '')].length;

  it.each([
    ['```', '```'],
    ['```text\n', '\n```'],
    ['~~~~\n', '\n~~~~'],
    ['[code]', '[/code]'],
    ['[CODE=text]\n', '\n[/CODE]'],
    ['<pre>\n', '\n</pre>'],
    ['{noformat}\n', '\n{noformat}'],
  ])('is read with the stock outside %j', (open, close) => {
    const after = `Any ideas?\n\n${open}${GRID}${close}\n\n4 deals left. Thanks!`;
    expect([rewritten(after), doubtsOf(after)]).toEqual([CLEAN, []]);
    expect(rewritten(`40 cards in the stock\n${open}${GRID}${close}`)).toBe(CLEAN);
  });

  it('is read beside a remark that opens with a move, and a signature', () => {
    const text = `\`\`\`\n${GRID}\n\`\`\`\n4 deals left\n7-6 looks good to me\n-- \nSent from my phone`;
    expect([rewritten(text), doubtsOf(text)]).toEqual([CLEAN, [expect.stringContaining('"7-6 looks good')]]);
  });

  it('takes its game from above the fence', () => {
    expect(rewritten(`Black Widow\n\`\`\`\n${GRID}\n\`\`\`\nstock: 40`)).toContain('"black-widow"');
  });

  it.each(
    Object.entries({
      'backticks on each line': FOUR_SUIT_FORMS['no labels'].replace(/.+/g, '`$&`'),
      'long dashes': lines((down, up, at) => `Column ${at} — ${down} down — ${up.join(' ')}`),
      'dashes and bare numbers': lines((down, up, at) => `${at} - ${down} - ${up.join(' ')}`),
      'dashes with no spaces': lines((down, up, at) => `Pile ${at}-${down} hidden-${up.join('-')}`),
      arrows: lines((down, up, at) => `Col ${at} → ${down} face down → ${up.join(' ')}`),
      'emoji one place wide': `${drawn(rowsOf('x', emoji), (cell) => cell + ' '.repeat(4 - seen(cell)))}\n4 deals left`,
      'emoji two places wide': `${drawn(rowsOf('x', emoji))}\n4 deals left`,
      'a space before each suit': `${drawn(
        rowsOf('x', (card) => emoji(card).replace(/^\w+/, '$& ')),
        (cell) => cell.padEnd(7),
      )}\n4 deals left`,
      'short labels and dashes': lines((down, up, at) => `C${at} - ${down} down - ${up.join(' ')}`),
      'card backs': `${drawn(rowsOf('🂠', emoji), (cell) => cell + ' '.repeat(4 - seen(cell)))}\n4 deals left`,
      squares: lines(
        (down, up, at) => `${at < 10 ? `${at}\uFE0F\u20E3` : '🔟'} ${'🟦'.repeat(down)} ${up.map(emoji).join(' ')}`,
      ),
      'the names of emoji': FORWARDS.replace(/(?<=\w)H\b/g, ':hearts:').replace(/(?<=\w)S\b/g, ':spades:'),
    }),
  )('is read with %s', (_, text) => expect([rewritten(text), doubtsOf(text)]).toEqual([CLEAN, []]));

  it('is told only that a card is missing', () => {
    const text = lines((down, up, at) => `${at}: ${'x '.repeat(down)}${up.join(' ')}`).replace(' 8S', '');
    expect(readFirstGame(text).warnings).toEqual([expect.stringMatching(/^1 card is missing/)]);
  });

  it('is refused for its size when it is too large', () => {
    for (const text of [
      `${FORWARDS}\n${'1 to 2, undo\n'.repeat(90_000)}`,
      `[Variant "spider"][Deal "5"]\n4 to 3\n${`# ${'so '.repeat(300)}\n`.repeat(1200)}`,
      FORWARDS.replace('4 deals left', '').repeat(40),
    ])
      expect(faultOf(() => readFirstGame(text)).code).toBe('too-large');
  });
});

describe('a whole deal with the rows of its stock', () => {
  const position = dealOf(rulesOf('spider'), '9');
  const { columns, stock } = toSetup(position);
  const grid = drawn([0, 1, 2, 3, 4, 5].map((row) => columns.map(({ down, up }) => [...down, ...up][row] ?? '')));
  const rows = (label) =>
    [1, 2, 3, 4, 5].map((at) => label(at) + stock.slice(at * 10 - 10, at * 10).join(' ')).join('\n');

  it.each([
    `${grid}\n\n${rows((at) => `Deal ${at}: `)}`,
    `${grid}\n5 deals left\n${rows((at) => `- Deal #${at}: `)}`,
    `${grid}\n${rows((at) => `${['1st', '2nd', '3rd', '4th', '5th'][at - 1]} deal - `)}`,
    `${rows((at) => `Stock ${at}: `)}\n\n${grid}`,
    `${grid}\nStock (top card first):\n${rows((at) => `Row ${at}: `)}`,
    `${grid}\nStock:\n${rows((at) => `Draw ${at}  `)}`,
    `${grid}\nDeals:\n${rows((at) => `${at}) `)}`,
  ])('is read in form %#', (text) => expect(rewritten(text)).toBe(writeLog(gameFrom(position))));

  it('leaves a row that was dealt as a move', () => {
    const row = '2S 3C 3D 5S 5C 2S 3C 3D 5S 5C';
    expect(rewritten(`${FORWARDS}\nDeal 1: ${row}`)).toContain(`stock: 40\n\ndeal=${row.replaceAll(' ', ',')}`);
  });
});

describe('solve', () => {
  const lastSet = (hidden, up) => board([`${hidden} | ${up}`, ''], '[Variant "spiderette"]', 'collected: C D H');

  it('deduces the last unknown card, and refuses two that could lie either way', () => {
    expect(solve(lastSet('??', suit('S', 'Q', 'A'))).result).toBe('solved');
    expect(faultOf(() => solve(lastSet('2', suit('S', 'J', 'A')))).code).toBe('unknown-cards');
  });
});

describe.skipIf(!hasShared)('the reference posts', () => {
  const bytes = (name) => readFileSync(shared(`cases/pasted/${name}`));
  const logOf = (name) => writeLog(readLog(String(bytes(name))));

  it.each(['top-card-first', 'fenced-grid', 'dashes', 'emoji-grid'])('%s is the position', (name) => {
    expect([rewritten(bytes(`${name}.txt`)), doubtsOf(bytes(`${name}.txt`))]).toEqual([logOf('position.spider'), []]);
  });

  it('are otherwise read or refused as they should be', () => {
    expect(rewritten(bytes('grid-with-deal-rows.txt'))).toBe(logOf('grid-with-deal-rows.spider'));
    expect(readFirstGame(bytes('one-card-missing.txt')).warnings).toEqual([
      expect.stringContaining('1 card is missing'),
    ]);
    expect(solve(String(bytes('one-unknown-card.spider'))).result).toBe('solved');
    const refused = ['other-apps-deal-number.txt', 'not-utf-8.spider', 'one-stray-byte.spider'];
    expect(refused.map((name) => faultOf(() => rewritten(bytes(name))).code)).toEqual([
      'other-app',
      'not-text',
      'not-text',
    ]);
  });
});
