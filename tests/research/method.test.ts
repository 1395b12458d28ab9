import { describe, expect, it } from 'vitest';
import { methodFor } from '../../src/method/method';
import { improvements, worths } from '../../src/research/method/trials';
import { rulesOf } from '../../src/rules/variant';

const batch = { run: async (job, inputs) => inputs.map(job) };
const spiderette = methodFor(rulesOf('spiderette'));

describe('trials of the method', () => {
  it('finds that a rule which matters is worth progress', async () => {
    const method = { ...spiderette, count: {}, dealCount: {}, rules: ['deal-last'] };
    const { value } = await worths({ batch, sight: 2, games: 10 }, method).next();
    expect(value[0]).toBe('deal-last');
    expect(value[1].progress.low).toBeGreaterThan(0);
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
