import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { convert } from '../../src/api';
import { readLesson } from '../../src/lessons/lesson';
import { lineAfter } from '../../src/game/tree';
import { packLog, unpackLog } from '../../src/formats/share';
import { attempt, SpinneretError } from '../../src/base/error';
import { twister } from '../../src/base/random';
import { board, hasShared, randomGame, shared } from '../support';
import { kpatSave, solvitaireDeal } from './saves';
import { FOUR_SUIT_FORMS, ONE_SUIT_FORMS } from './typed-samples';

/** Set `FUZZ` higher for a longer search. */
const RUNS = Number(process.env.FUZZ ?? 45);

const WORDS = [
  '(',
  ')',
  '{',
  '}',
  '[',
  ']',
  '"',
  '\\',
  '=',
  '|',
  '??',
  '\n',
  '-',
  '/',
  '0',
  '99',
  'undo',
  'deal',
  'collect 1',
  'KS',
  '[[',
  ']]',
  '{{',
  ':',
  '\0',
  '__proto__',
  '#',
  '\t',
  ',',
  ' to ',
  ' x ',
  'ab',
  'a1=b1',
  ' deals left',
  'sets: 2',
  '♠',
];

function mutated(sample, pick) {
  let bytes = Buffer.from(sample);
  for (let edits = 1 + pick(3); edits > 0; edits--) {
    const [at, other] = [pick(bytes.length + 1), pick(bytes.length + 1)];
    const insert = [
      Buffer.from(WORDS[pick(WORDS.length)]),
      Buffer.from([pick(256)]),
      bytes.subarray(other, other + pick(30)),
      Buffer.alloc(0),
    ][pick(4)];
    bytes = Buffer.concat([
      bytes.subarray(0, at),
      insert,
      bytes.subarray(pick(30) === 0 ? bytes.length : at + pick(4)),
    ]);
  }
  return bytes;
}

/** `attempt` lets any error but our own through, which fails the test. */
function fuzz(sample, runs, read, seed = 7) {
  const pick = twister(BigInt(seed));
  const results = Array.from({ length: runs }, () => attempt(() => read(mutated(sample, pick))));
  expect(results.some((result) => result instanceof SpinneretError)).toBe(true);
}

function convertsStably(bytes) {
  for (const log of convert(bytes)) expect(attempt(() => convert(log))).toEqual([log]);
}

describe('damaged input raises only our own error', () => {
  const { root } = randomGame('relaxed-spider', 3, 12);
  const log = board(
    ['2 | 9S 8H', '?? | 7H', 'TD', '8C'],
    '[Title "A \\"game\\""]',
    'stock: 4',
    'collected: H',
    '2-4=QD {a} (2-1=JS (deal=2C,3C,4C,5C) undo) deal=2C,3C,4C,5C',
  );

  it('a log', () => fuzz(log, 1500, convertsStably));
  it('a typed position, in every form', () => {
    const forms = [...Object.values(FOUR_SUIT_FORMS), ...Object.values(ONE_SUIT_FORMS)];
    forms.forEach((form, at) => fuzz(form, Math.ceil(RUNS / 3), convertsStably, at));
  });
  it('typed moves', () => {
    const table = board(['1 | 9D 8C 7H', '9C 8D', '', 'TS', '2 | 6H'], 'stock: 5', '[DealOverEmpty "yes"]');
    const moves = 'Moves:\n1. a2=b1 # swap\n2. move 5 2 1 (QH)\n9D to TS → 0s, deal 2c 3c ad ah 5c';
    expect(convert(`${table}\n${moves}`)).toHaveLength(1);
    fuzz(`${table}\n${moves}`, RUNS * 10, convertsStably);
  });
  it('a pasted link', () => fuzz(`https://example.org/#/review?g=${packLog(log)}&m=2`, RUNS * 3, convertsStably));
  it.skipIf(!hasShared)('a save from Python 2', () =>
    fuzz(readFileSync(shared('pysolfc/older-saves/2.6.4-py2-24-3.pso')), RUNS, convertsStably),
  );
  it('a KPat save', () =>
    fuzz(kpatSave([root, ...lineAfter(root)].map(({ position }) => position)), 100, convertsStably));
  it('a Solvitaire deal', () => fuzz(solvitaireDeal(root.position), 500, convertsStably));
  it('a link', () => fuzz(packLog(log), 500, (bytes) => unpackLog(String(bytes))));
  it.skipIf(!hasShared)('a PySolFC save', () =>
    fuzz(readFileSync(shared('pysolfc/saves/spiderette.pso')), 800, convertsStably),
  );
  it('a lesson', () =>
    fuzz(
      readFileSync(`lessons/${readdirSync('lessons').find((name) => name.endsWith('count-sure-turns.md'))}`),
      RUNS,
      (bytes) => readLesson('a.md', String(bytes)).problems[0],
    ));
});
