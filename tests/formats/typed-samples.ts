// One table in the middle of a game, written in many ways. The samples are model-written, after the forms of forums.
import { rankName, rankOf, SUIT_NAMES, SUIT_SYMBOLS } from '../../src/rules/card';

export const COLUMNS: [number, string[]][] = [
  [5, ['QC', '6C']],
  [4, ['TD', '9D', '8S']],
  [0, ['KH', 'QS', 'JS', 'TS', '4D']],
  [5, ['AC']],
  [3, ['7S', '2C']],
  [4, ['KC', '4S']],
  [5, ['6S', '5H', '4H']],
  [2, ['AD', '7H', 'JD']],
  [4, ['6H', '3S']],
  [5, ['QH', 'KH', '9C', '2H']],
];

const WORDS = 'no one two three four five six'.split(' ');
const LETTERS = [...'abcdefghij'];

export const logOf = (columns, head = '[Variant "spider"]', tail = 'stock: 40') =>
  [head, ...columns.map(([down, up], at) => `${at + 1}: ${down ? `${down} | ` : ''}${up.join(' ')}`.trim()), tail]
    .filter(Boolean)
    .join('\n') + '\n';

export const CLEAN = logOf(COLUMNS);
export const ONE_SUIT = logOf(
  COLUMNS.map(([down, up]) => [down, up.map((card) => `${card[0]}S`)]),
  '[Variant "spider-1"]',
);

const ten = (card) => card.replace('T', '10');
const sign = (card) => ten(card[0]) + SUIT_SYMBOLS[card[1]];
const rank = (card) => ten(card[0]);
const times = (mark, count) => new Array(count).fill(mark);

/** A line for each column. */
const lines = (write, tail = 'stock: 40', between = '\n') =>
  `${COLUMNS.map(([down, up], at) => write(down, up, at + 1)).join(between)}\n${tail}`;

/** The rows of the table as it lies. */
export function rowsOf(mark, write = (card) => card, blank = '') {
  const columns = COLUMNS.map(([down, up]) => [...times(mark, down), ...up.map(write)]);
  return times(0, 9).map((_, row) => columns.map((cells) => cells[row] ?? blank));
}
const NUMBERS = COLUMNS.map((_, at) => String(at + 1));
const grid = (rows, join, tail = 'stock: 40') => `${rows.map(join).join('\n')}\n${tail}`;
const left = (cells) =>
  cells
    .map((cell) => cell.padEnd(5))
    .join('')
    .trimEnd();
const right = (cells) =>
  cells
    .map((cell) => cell.padStart(4))
    .join('')
    .trimEnd();
const faceUpRows = times(0, 5).map((_, row) => COLUMNS.map(([, up]) => up[row] ?? ''));
const counts = COLUMNS.map(([down]) => String(down));

export const FOUR_SUIT_FORMS = {
  'no labels': lines((down, up) => `${down} | ${up.join(' ')}`),
  'no labels and no bar': lines((down, up) => `${down} ${up.join(' ')}`),
  'a count and a colon': lines((down, up) => `${down}: ${up.join(' ')}`),
  'a count and a plus': lines((down, up) => `${down}+${up.join(',')}`),
  'bare column numbers': lines((down, up, at) => `${at} ${down} ${up.join(' ')}`),
  'numbers with a stop': lines((down, up, at) => `${at}. ${'?'.repeat(down)} ${up.join(' ')}`),
  'numbers with a bracket': lines((down, up, at) => `${at}) ${'x'.repeat(down)}${up.join(' ')}`),
  'numbers from nought': lines((down, up, at) => `${at - 1}: [${down}] ${up.join(' ')}`),
  'the tenth as nought': lines((down, up, at) => `${at % 10}: <${down}> ${up.join(' ')}`),
  letters: lines((down, up, at) => `${LETTERS[at - 1]}: (${down}) ${up.join('-').toLowerCase()}`),
  'capital letters': lines(
    (down, up, at) => `${LETTERS[at - 1].toUpperCase()}) ${times('XX', down).join(' ')} ${up.join(' ')}`,
  ),
  'C1 and pairs of marks': lines((down, up, at) => `C${at}: ${times('??', down).join(' ')} ${up.join(' ')}`),
  'joined pairs of marks': lines((down, up, at) => `Col ${at} - ${'??'.repeat(down)} ${up.join(' ')}`),
  'hash marks': lines((down, up, at) => `Pile ${at}: ${times('#', down).join(' ')} ${up.map(sign).join(' ')}`),
  'hash marks and no label': lines((down, up) => `${'#'.repeat(down)} ${up.join(' ')}`),
  'hash marks and comments': lines((down, up, at) => `#${at} ${'#'.repeat(down)} ${up.join(' ')} # checked twice`),
  stars: lines((down, up) => `${times('*', down).join(' ')} ${up.join(' ')}`),
  boxes: lines((down, up) => `${'[ ]'.repeat(down)}${up.map((card) => `[${card}]`).join('')}`),
  'crossed boxes': lines((down, up, at) => `${at}: ${'[x] '.repeat(down)}${up.join(' ')}`),
  'hidden in words': lines((down, up, at) => `Column ${at}: ${WORDS[down]} hidden, ${up.join(', ')}`),
  'face down, then': lines((down, up, at) => `Column #${at} has ${down} face-down cards and then ${up.join(' ')}.`),
  'the count last': lines((down, up, at) => `Stack ${at}: ${up.join(' ')} (${down} hidden)`),
  'a count in brackets last': lines((down, up, at) => `${at}: ${up.join(' ')} (${down})`),
  'a count in braces': lines((down, up, at) => `${at}: {${down}} ${up.join(' ')}`),
  'times five': lines((down, up) => `${down}x ${up.join(' ')}`),
  'marks times five': lines((down, up, at) => `${at}: ?? x${down} ${up.join(' ')}`),
  'nought for a Ten': lines((down, up) => `(${WORDS[down]}) ${up.join('-').replaceAll('T', '0')}`),
  'joined cards': lines((down, up) => `${down}|${up.map(sign).join('')}`),
  'emoji suits': lines((down, up) => `${'🂠'.repeat(down)} ${up.map((card) => `${sign(card)}\uFE0F`).join(' ')}`),
  'suit first': lines((down, up, at) => `${at}: ${down} | ${up.map((card) => card[1] + rank(card)).join(' ')}`),
  'cards in words': lines(
    (down, up, at) =>
      `Column ${at}: ${down} down, ${up.map((card) => `${rankName(rankOf(card))} of ${SUIT_NAMES[card[1]]}`).join(', ')}`,
  ),
  'a list in Markdown': lines((down, up, at) => `- **Column ${at}:** ${down} hidden, ${up.map(ten).join(' ')}`),
  'quoted in a mail': lines((down, up, at) => `> ${at}: ${down} | ${up.join(' ')}`, '> stock: 40'),
  'all on one line': lines((down, up, at) => `${at}: ${down} | ${up.join(' ')}`, '4 deals left', '; '),
  'all on one line, unlabelled': lines((down, up) => `${down} ${up.join(' ')}`, '4 deals left', ' / '),
  'a forum post': `Hi all, stuck again!\n\n${lines((down, up) => `${down} | ${up.join(' ')}`, '\nI have four deals left.\nAny ideas? Thanks')}`,
  'the stock first': `Deals remaining: 4\n${lines((down, up) => `${down} | ${up.join(' ')}`, '')}`,
  'a Markdown table of columns': `| Column | Hidden | Cards |\n|---|---|---|\n${lines((down, up, at) => `| ${at} | ${down} | ${up.join(' ')} |`)}`,
  'a spreadsheet of columns': `Column,Hidden,Cards\n${lines((down, up, at) => `${at},${down},"${up.join(', ')}"`, 'Stock,40,')}`,
  'a spreadsheet with semicolons': lines((down, up, at) => `${at}:;${down};|;${up.join(';')};;`, 'stock:;40;;'),
  'a grid with tabs': grid(rowsOf('?'), (cells) => cells.join('\t')),
  'a grid with commas': grid(rowsOf('x', ten), (cells) => cells.join(','), 'stock,40,,,,,,,,'),
  'a grid with every cell quoted': grid([NUMBERS, ...rowsOf('??')], (cells) => `"${cells.join('";"')}"`),
  'a grid with numbered rows': grid(
    [['', ...NUMBERS.map((at) => `Col ${at}`)], ...rowsOf('#').map((cells, at) => [at + 1, ...cells])],
    (cells) => cells.join(','),
  ),
  'a grid with only its rows numbered': grid(
    rowsOf('?').map((cells, at) => [String(at + 1), ...cells]),
    right,
  ),
  'comments that look like cards': lines((down, up, at) => `${at}: ${down} | ${up.join(' ')} # 9H?\n# a king`),
  'a grid set in from the edge': grid(rowsOf('X'), (cells) => `\t\t${cells.join('\t')}`),
  'a grid lined up to the left': grid(rowsOf('##', ten), left),
  'a grid lined up to the right': grid(rowsOf('?', sign), right),
  'a grid under letters': grid([LETTERS, ...rowsOf('xx')], right),
  'a grid with dots for nothing': grid(rowsOf('?', ten, '.'), (cells) => cells.join(' ')),
  'a grid with dashes for hidden': grid(rowsOf('--'), left),
  'a grid in Markdown': grid([NUMBERS, times('---', 10), ...rowsOf('?')], (cells) => `| ${cells.join(' | ')} |`),
  'a grid in a fence': `My table:\n\`\`\`\n${grid(rowsOf('[]'), left)}\n\`\`\`\nHelp?`,
  'a grid under its counts': grid([counts, ...faceUpRows], (cells) => cells.join('\t')),
  'a grid under a row named Hidden': grid(
    [['Column', ...NUMBERS], ['Hidden', ...counts], ...faceUpRows.map((cells) => ['', ...cells])],
    (cells) => cells.join(','),
  ),
};

export const ONE_SUIT_FORMS = {
  'after a bar': lines((down, up, at) => `${at}: ${down} | ${up.map(rank).join(' ')}`),
  'after marks': lines((down, up) => `${times('x', down).join(' ')} ${up.map(rank).join(' ')}`),
  'after a bare count': lines((down, up, at) => `${at}: ${down} ${up.map(rank).join(' ')}`),
  'joined up': lines((down, up) => `${'?'.repeat(down)}${up.map((card) => card[0]).join('')}`),
  'with dashes': lines((down, up, at) => `${at}. (${down}) ${up.map(rank).join('-')}`),
  'as numbers': lines((down, up) => `${down} hidden: ${up.map(rankOf).join(', ')}`),
  'with nought for a Ten': lines((down, up) => `[${down}] ${up.map((card) => card[0].replace('T', '0')).join(' ')}`),
  'in a grid': grid(rowsOf('x', rank), right),
  'in a spreadsheet': grid(rowsOf('?', rank), (cells) => cells.join(';')),
};
