import { describe, expect, it } from 'vitest';
import { MEASURED } from '../../src/method/measured';
import { methodFor } from '../../src/method/method';
import { FIGURES } from '../../src/research/method/measure';
import { improvements, partsOf, worthOf } from '../../src/research/method/trials';
import { rulesOf } from '../../src/rules/variant';

const batch = { run: async (job, inputs) => inputs.map(job) };
const spiderette = methodFor(rulesOf('spiderette'));

describe('trials of the method', () => {
  it('finds that a rule which matters is worth progress', async () => {
    const method = { ...spiderette, count: {}, dealCount: {}, rules: ['deal-last'] };
    expect(partsOf(method)).toEqual(['deal-last']);
    const { progress } = await worthOf({ batch, sight: 2, games: 10 }, method, 'deal-last');
    expect(progress.low).toBeGreaterThan(0);
  });

  it('measures one figure and keeps the others', async () => {
    const { ladder, worth } = await FIGURES['spiderette:1'](batch, MEASURED, 3);
    expect(ladder).toEqual({
      ...MEASURED.ladder,
      spiderette: { ...MEASURED.ladder.spiderette, 1: { games: 3, wins: 0 } },
    });
    expect(worth).toEqual(MEASURED.worth);
  });

  it('raises a weight for as long as that helps', async () => {
    // The games are made up: each makes more progress, the more a gap is worth.
    const madeUp = {
      run: async (_, inputs) => inputs.map(({ method }) => ({ won: false, progress: Math.min(method.count.gaps, 4) })),
    };
    const start = { ...spiderette, count: { gaps: 2 }, dealCount: {} };
    const found = [];
    for await (const [{ count }] of improvements({ batch: madeUp, sight: 2, games: 5 }, start)) found.push(count.gaps);
    expect(found).toEqual([3, 4]);
  });
});
