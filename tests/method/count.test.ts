import { describe, expect, it } from 'vitest';
import { changesBetween, countOf, termsOf } from '../../src/method/count';
import { methodFor, METHODS, RULES } from '../../src/method/method';
import { TERMS } from '../../src/method/terms';
import { rulesOf } from '../../src/rules/variant';
import { board, endPosition, suit } from '../support';

const EVERY_TERM = Object.fromEntries(Object.keys(TERMS).map((term) => [term, 1]));
const countsOn = (log) =>
  Object.fromEntries(termsOf(endPosition(log), EVERY_TERM).map(({ term, count }) => [term, count]));

describe('the count', () => {
  it('counts each term as its sentence says', () => {
    expect(countsOn(board(['2 | 8H 7S', 'KD 9C', suit('S', 'Q', '7'), '', '1 | 2C AD', 'KH']))).toEqual({
      'first-gap': 1,
      gaps: 1,
      'sure-turns': 1,
      homes: 2,
      'ranks-showing': 3,
      'suit-joins': 5,
      'off-suit-joins': 2,
      'long-run-cards': 2,
      'one-block-columns': 2,
    });
  });

  it('gives a mixed run a home only where it could be carried', () => {
    const columns = ['2 | 8H 7S', 'KD 9C'];
    expect(countsOn(board(columns))).toMatchObject({ homes: 0, 'sure-turns': 0 });
    expect(countsOn(board(columns, '[Variant "black-widow"]'))).toMatchObject({ homes: 1, 'sure-turns': 1 });
  });

  it('keeps the joins of a set that has left', () => {
    expect(countsOn(board(['4H'], 'collected: S'))).toMatchObject({ 'suit-joins': 12, 'long-run-cards': 9 });
  });

  it('says what a move changes, weightiest first', () => {
    const log = board(['8H', 'KS 9H']);
    const [before, after] = [log, `${log}\n1-2`].map(endPosition);
    const changes = changesBetween(before, after);
    expect(changes[0]).toEqual({ term: 'first-gap', count: 1, points: methodFor(before.rules).count['first-gap'] });
    expect(changes.reduce((total, { points }) => total + points, 0)).toBe(countOf(after) - countOf(before));
  });
});

describe('the methods', () => {
  const [spider] = METHODS;

  it.each(METHODS)('is short enough to learn in $variant, and differs little from Spider’s', (method) => {
    expect(Object.keys(method.count).length).toBeLessThanOrEqual(8);
    expect(Object.keys(method.dealCount).length).toBeLessThanOrEqual(4);
    expect(method.rules.length).toBeLessThanOrEqual(7);
    const weights = ['count', 'dealCount'].flatMap((count) =>
      Object.keys(TERMS).filter((term) => method[count][term] !== spider[count][term]),
    );
    const rules = Object.keys(RULES).filter((rule) => method.rules.includes(rule) !== spider.rules.includes(rule));
    expect(weights.length + 2 * rules.length).toBeLessThanOrEqual(2);
  });

  it('gives other games the nearest one', () => {
    expect(methodFor(rulesOf('will-o-the-wisp')).variant).toBe('spiderette');
    expect(methodFor({ ...rulesOf('spider'), lift: 'any' }).variant).toBe('black-widow');
  });
});
