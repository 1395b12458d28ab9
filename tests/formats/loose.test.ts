import { describe, expect, it } from 'vitest';
import { convert } from '../../src/api';
import { faultOf } from '../support';

const CLEAN = `[Variant "tarantula"]
[Columns "4"]
[Title "Café"]
1: 2 | 9S 8C
2: TH
3: 1 | 7D
4: KS
stock: 4

1-2/2=QD {déjà vu} 3-2/1=4C deal=2H,3H,4H,5H undo
`;

const utf16 = (text) => Buffer.from(text, 'utf16le');
const moves = (text) => CLEAN.replace(/1-2\/2.*/, text);

describe('ordinary input gives the same game as clean input', () => {
  it.each(
    Object.entries({
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      'a byte-order mark': Buffer.from(`\uFEFF${CLEAN}`),
      'UTF-16': utf16(`\uFEFF${CLEAN}`),
      'UTF-16, big-endian': utf16(`\uFEFF${CLEAN}`).swap16(),
      tabs: CLEAN.replace(/ (?!vu)/g, '\t'),
      'no-break spaces': CLEAN.replace(/ (?!vu)/g, '\u00A0'),
      'blank lines': CLEAN.replaceAll('\n', '\n\n'),
      'no final newline': CLEAN.trim(),
      'a title line': `My game on Tuesday\n${CLEAN}`,
      'a Markdown fence': `Look at this:\n\n\`\`\`board\n${CLEAN}\`\`\`\nThanks!`,
      'lower case': CLEAN.toLowerCase().replace('café', 'Café'),
      'upper case': CLEAN.toUpperCase().replace('CAFÉ', 'Café').replace('DÉJÀ VU', 'déjà vu'),
      '10H': CLEAN.replace('TH', '10H'),
      'T♥': CLEAN.replace('TH', 'T♥'),
      '♥10': CLEAN.replace('TH', '♥10'),
      emoji: CLEAN.replace('TH', '10♥️').replace('9S', '9♠️').replace('=QD', '=Q♦️'),
      'curly quotes': CLEAN.replace(/"(.*)"/g, '“$1”'),
      'dashes and arrows': moves('1–2=QD {déjà vu} 3->2=4C deal=2H,3H,4H,5H undo'),
      'spaced moves': moves('1 - 2=QD {déjà vu} 3→2 = 4C deal=2H, 3H, 4H, 5H undo'),
      'move numbers': moves('1. 1-2=QD {déjà vu} 2.3-2=4C\n3. deal=2H,3H,4H,5H 4. undo'),
      'commas and semicolons': moves('1-2=QD, {déjà vu} 3-2=4C; deal=2H,3H,4H,5H, undo'),
      'marks after a move': moves('1-2=QD! {déjà vu} 3-2?!=4C deal=2H,3H,4H,5H?? undo'),
    }),
  )('%s', (_, input) => expect(convert(input)).toEqual([CLEAN]));

  it.each([
    ['Black Widow', 'black-widow'],
    ['black_widow', 'black-widow'],
    ['Scarab', 'black-widow'],
    ['Spider (2 suits)', 'spider-2'],
    ['Spider 4 suits', 'spider'],
    ['Will o’ the Wisp', 'will-o-the-wisp'],
  ])('the variant %s', (name, id) =>
    expect(convert(`[Variant "${name}"][Deal "1"]`)[0]).toContain(`[Variant "${id}"]`),
  );

  it('takes "color", and deal numbers as PySolFC prints them', () => {
    expect(convert('[Variant "spider"][Lift "Color"][Deal "#27080-74265-99813-09267"]')[0]).toContain(
      '[Lift "colour"]\n[Deal "27080742659981309267"]',
    );
  });
});

describe('nothing is misread in silence', () => {
  it.each(
    Object.entries({
      'Windows-1252': Buffer.from(CLEAN, 'latin1'),
      'one stray byte': Buffer.concat([Buffer.from(`${CLEAN} {caf`), Buffer.from([0xe9, 0x7d])]),
      'UTF-16 with no mark': utf16(CLEAN.normalize('NFD').replace(/\p{M}/gu, '')),
      'UTF-16 that is cut off': utf16(`\uFEFF${CLEAN}`).subarray(0, -1),
    }),
  )('%s is refused, with how to save it', (_, bytes) => {
    expect(faultOf(() => convert(bytes))).toMatchObject({
      code: 'not-text',
      message: expect.stringContaining('save it as UTF-8'),
    });
  });

  it.each(['1.5', '1,5', '.5', '12.34'])('the deal number %s is refused', (number) => {
    expect(faultOf(() => convert(`[Variant "spider"][Deal "${number}"]`)).code).toBe('bad-deal');
  });

  it.each(['1,837,465', '1.837.465', '1 837 465', '#1837465.'])('the deal number %s is whole', (number) => {
    expect(convert(`[Variant "spider"][Deal "${number}"]`)[0]).toContain('[Deal "1837465"]');
    expect(convert(`Spider, four suits, deal ${number}`)[0]).toContain('[Deal "1837465"]');
  });

  it.each(['1-2-3', '12', '1-2/0=QD', '1-2/2=QD x', '1/2', 'dealt', '1-2=QX'])('%s', (text) => {
    expect(faultOf(() => convert(moves(text))).line).toBe(10);
  });
});
