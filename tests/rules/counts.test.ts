import { describe, expect, it } from 'vitest';
import { countsOf } from '../../src/rules/counts';
import { shift } from '../../src/rules/move';
import { preview } from '../../src/rules/play';
import { POINTS, pointsFor, pointsOf } from '../../src/rules/points';
import { board, endPosition, suit } from '../support';

const countsOn = (columns, ...rest) => countsOf(endPosition(board(columns, ...rest)));

describe('the counts of a table', () => {
  it.each([
    ['gaps', 2, ['', 'KS', '']],
    ['suit-joins', 2, ['9S 8S 7H 6H', '5H 5D']],
    ['off-suit-joins', 1, ['9S 8S 7H 6H', '5H 5D']],
    ['breaks', 1, ['9S 8S 7H 6H', '5H 5D']],
    ['ranks-showing', 2, ['AS', '5H', '5D', '2C | KS']],
    ['clear-columns', 1, ['9S 8H', 'KS QS', '2C | 4D', '7D 3D']],
    ['ready-columns', 1, ['9S 3H', 'KS TD', 'KH 4C', '6C']],
    ['last-hidden', 1, ['2C | 9S', '2D 3D | 9H', '9D']],
    ['longest-suit', 3, ['9S 8S 7H 6H 5H']],
    ['sure-turns', 2, ['2C | 8S', '2D | 9H', 'TC']],
    ['sure-turns', 1, ['2C | 8S', '2D | 8H', '9C']],
    ['sure-turns', 0, ['2C | 8S 7H', '9C', '']],
  ])('has %s: %i on %j', (name, count, columns) => expect(countsOn(columns)[name]).toBe(count));

  it('follows the lift rule', () => {
    expect(countsOn(['2C | 8S 7H', '9C'], '[Variant "black-widow"]')['sure-turns']).toBe(1);
  });

  it('gives twelve suit joins for a set that has left', () => {
    expect(countsOn([suit('S', 'K', '2'), '4D AS'], '2-1')).toMatchObject({ sets: 1, 'suit-joins': 12 });
  });

  it('is taken before the new card shows', () => {
    const { position } = preview(endPosition(board(['3C 2D | 8S', '9H'])), shift(0, 1, 1));
    expect(countsOf(position)).toMatchObject({
      turns: 1,
      gaps: 0,
      'ranks-showing': 1,
      'cards-under': 1,
      'last-hidden': 1,
    });
  });

  it('gives the chance that the next card has a home', () => {
    // Of the 102 cards that do not show, eight are Eights. The Ace takes none.
    expect(countsOn(['9S', 'AH'])['next-card']).toBe(8);
  });
});

describe('the point count', () => {
  it('scores the first gap apart from the others', () => {
    expect([0, 1, 3].map((gaps) => pointsFor({ gaps: 12, 'further-gaps': 6 }, 'gaps', gaps))).toEqual([0, 12, 24]);
  });

  it('makes a gap in Spider twelve points, and prefers it to a suit join under every rule', () => {
    expect(POINTS.suit.gaps).toBe(12);
    for (const table of Object.values(POINTS)) expect(table.gaps).toBeGreaterThan(pointsFor(table, 'suit-joins', 1));
    const [sorted, mixed] = [['KS 9S 8S'], ['KS 9S 8H']].map((columns) =>
      pointsOf(endPosition(board([...columns, 'KD']))),
    );
    expect(sorted).toBeGreaterThan(mixed);
  });
});
