import { expect, it } from 'vitest';
import { twister } from '../../src/base/random';
import { dealOf } from '../../src/rules/deal';
import { toSetup } from '../../src/rules/setup';
import { rulesOf } from '../../src/rules/variant';

// As PySolFC 3.6.1 deals them. Numbers from 32000 up use the Mersenne Twister, unless they begin with "ms".
// Each row has the card at the end of every column, the whole last column, and the first three cards of the stock.
it.each([
  ['spider', '1', '8H TH AH JC 4H 7H QS QC 7C 3S', 'JD 4H 8S 2S 4S 3S', 'QH 9S 2S'],
  ['spider', '31999', 'AS AD KD TH QC 6S 6H JD 8D JD', 'AC JC TD 9S 5H JD', '9D 2S 4C'],
  ['spider', '32000', '3S 5S 2C AC 5C 5S 3H QS 9S 3D', '6C 4C 2H JH 8C 3D', 'AD AD AH'],
  ['spider', '4294967296', '9D QH 2D JS 8H 4S 8C 6S 4D 7D', 'KS 9C 3C AS TD 7D', '3C 5C 2S'],
  ['spider', '12345678901234567890', 'AH KD 4D KH 4S 8C QH KS AH TD', '6C KC 8C 5S AS TD', '7H JH 6C'],
  ['spider', 'ms2147483648', 'TC KH 9S AD 2S 5C 6C 4C 4D 7C', '8D 5D 9S 3H 2H 7C', 'JH 9D 9C'],
  ['spider', 'ms8589934591', '3D QD 3S QC 5S 3H 2H 6C AS 7S', '6D 5H QH AD JS 7S', '9C 3D 9D'],
  ['spider-2', '99999999999999999999', 'TC 2H TH QH TH 8H QH KH QC 5H', '4H 3C 3C 5H JH 5H', 'AH 4C 7C'],
  ['spiderette', '1', 'AS AH 3C 4C 5C TS QH', '7H 9S KH KS QD JS QH', '4H AC 4D'],
  ['spiderette', '32001', 'AS 3C 4H QD TS QC 2C', '6S 7H 3D 2H 8S 9C 2C', 'TH 8D 2S'],
  ['big-spider', '1000000', 'QC 2D 3S 7C AS TH 7S TH 4D 5C KH KS TS', '3D TC 6C QH 3C TS', '3D 2S KC'],
  ['grounds-for-a-divorce', '2', 'KS KH 4D 9C JH 8H 8H 7C 6H AS', 'QS TC KC 7C AS', 'KC 8S 5D'],
])('%s deal %s is the one that PySolFC deals', (variant, number, ...expected) => {
  const { columns, stock } = toSetup(dealOf(rulesOf(variant), number));
  const last = columns.at(-1);
  const ours = [columns.map(({ up }) => up.at(-1)), [...last.down, ...last.up], stock.slice(0, 3)];
  expect(ours.map((cards) => cards.join(' '))).toEqual(expected);
});

// From Python 3.11: int(random.Random(seed).random() * 1000), and the three draws that follow.
it.each([
  [32000n, [372, 841, 475, 957]],
  [27080742659981309267n, [828, 115, 43, 830]],
])('the twister seeded with %s draws what Python’s does', (seed, draws) => {
  const random = twister(seed);
  expect(draws.map(() => random(1000))).toEqual(draws);
});
