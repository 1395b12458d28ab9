import { expect, it } from 'vitest';
import { range } from '../../src/base/numbers';
import { twister } from '../../src/base/random';
import { COUNT_NAMES } from '../../src/rules/counts';
import { agreementOf, fitWeights, inPoints, pairsIn } from '../../src/research/points/fit-points';

it('finds again the point count by which some tables were valued', () => {
  const pick = twister(1n);
  const end = () => {
    const counts = Object.fromEntries(COUNT_NAMES.map((name) => [name, pick(4)]));
    const points =
      counts['suit-joins'] + [0, 12, 18, 24][counts.gaps] - counts.breaks / 2 - counts['ranks-showing'] / 10;
    return { counts, deals: false, value: points / 20, chance: points / 40 };
  };
  const pairs = pairsIn(range(0, 200).map(() => [end(), end(), end()]));
  const signs = { 'suit-joins': 1, gaps: 1, 'further-gaps': 1, breaks: -1, 'ranks-showing': 1 };
  const table = inPoints(fitWeights(pairs, signs), 1 / 20);
  expect(table).toEqual({ 'suit-joins': 1, gaps: 12, 'further-gaps': 6, breaks: -0.5 });
  expect(agreementOf(table, pairs).share).toBe(1);
  expect(agreementOf({ gaps: -1 }, pairs).share).toBeLessThan(0.1);
});
