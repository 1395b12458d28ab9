import { expect, it } from 'vitest';
import { verdictFor } from '../../src/analysis/verdict';
import { range } from '../../src/base/numbers';
import { lossPoints, pointsText, verdictText } from '../../src/wording/loss-words';

it('shows no number under two verdicts, and none that is a point out', () => {
  const verdicts = new Map();
  for (const loss of range(50, 2000).map((step) => step / 10_000)) {
    expect(Math.abs(lossPoints(loss) - loss * 100)).toBeLessThan(1);
    expect(verdicts.get(lossPoints(loss)) ?? verdictFor(loss)).toBe(verdictFor(loss));
    verdicts.set(lossPoints(loss), verdictFor(loss));
  }
});

it('words a loss', () => {
  expect([1, -1, 2].map(pointsText)).toEqual(['1 point', '1 point', '2 points']);
  expect(verdictText({ verdict: 'inaccuracy', avoidable: 0.048 })).toBe('Inaccuracy: gives up 4 points of win chance.');
  expect(verdictText({ verdict: 'good', avoidable: 0.02 })).toBeUndefined();
});
