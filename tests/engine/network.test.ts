import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { engineDigest } from '../../src/build/engine-modules';
import { adviserFor } from '../../src/engine/adviser';
import { engineId } from '../../src/engine/identity';
import { SHARED_ROWS } from '../../src/engine/network/features';
import { readNetwork, writeNetwork } from '../../src/engine/network/file';
import { weightCount } from '../../src/engine/network/network';
import { WIDTH } from '../../src/engine/network/shape';
import { trainedVariantOf } from '../../src/engine/network/shipped';
import { dealOf } from '../../src/rules/deal';
import { rulesOf, VARIANT_IDS } from '../../src/rules/variant';
import { knownTableOf } from '../../src/rules/view';
import { folderWith } from '../support';

const WEIGHTS = 'src/engine/network/weights';
const spiderFile = readFileSync(join(WEIGHTS, 'two-pack.bin'));

afterEach(() => {
  vi.doUnmock('../../src/rules/variant');
  vi.doUnmock('../../src/engine/network/features');
  vi.doUnmock('virtual:networks');
  vi.unstubAllGlobals();
  vi.resetModules();
});

describe('a network’s file', () => {
  it('holds its variants and any weights exactly', () => {
    const weights = new Int16Array(weightCount(2));
    weights.set([-32768, -129, -128, -127, 0, 127, 128, 32767]);
    weights.set(fc.sample(fc.integer({ min: -32768, max: 32767 }), 1000), weights.length - 1000);
    const read = readNetwork(writeNetwork({ variants: ['tarantula', 'spider'], weights }));
    expect(read.variants).toEqual(['tarantula', 'spider']);
    expect(Buffer.from(read.weights.slice().buffer).equals(Buffer.from(weights.buffer))).toBe(true);
  });

  it('keeps its weights when a feature is added, and gives the new rows zeros', async () => {
    vi.doMock('../../src/engine/network/features', async (original) => ({
      ...(await original()),
      SHARED_ROWS: SHARED_ROWS + 3,
    }));
    const later = await import('../../src/engine/network/file');
    const grown = later.readNetwork(spiderFile);
    const expected = [...readNetwork(spiderFile).weights].toSpliced(
      SHARED_ROWS * WIDTH,
      0,
      ...Array(3 * WIDTH).fill(0),
    );
    expect(grown.weights.join()).toBe(expected.join());
    expect(() => readNetwork(later.writeNetwork(grown))).toThrow(/shape is/);
  });

  it('is refused with the cause when it is of another shape, cut short, or no network at all', () => {
    const narrower = Buffer.from(spiderFile.toString('latin1').replace('"width":128', '"width":64'), 'latin1');
    expect(() => readNetwork(narrower)).toThrow(/shape is .*"width":64/);
    expect(() => readNetwork(spiderFile.subarray(0, 100_000))).toThrow(/header calls for/);
    expect(() => readNetwork(Buffer.from('<!doctype html>\n'))).toThrow(/no header/);
  });

  it.each(readdirSync(WEIGHTS))('%s is whole, and at most 700 kB', (name) => {
    const file = readFileSync(join(WEIGHTS, name));
    expect(VARIANT_IDS).toEqual(expect.arrayContaining(readNetwork(file).variants));
    expect(file.length).toBeLessThanOrEqual(700_000);
  });
});

describe('the network that plays', () => {
  it('is the nearest variant’s when tags change the rules', () => {
    expect(trainedVariantOf({ ...rulesOf('spider'), lift: 'any' })).toBe('black-widow');
    expect(trainedVariantOf({ ...rulesOf('spider'), suits: ['S', 'H'] })).toBe('spider-2');
    expect(trainedVariantOf({ ...rulesOf('spiderette'), lift: 'colour' })).toBe('spiderette');
  });

  it('is found for a new row of the variants, wherever it is put, with no other change', async () => {
    vi.doMock('../../src/rules/variant', async (original) => {
      const real = await original();
      const rulesWithCopy = (id) => (id === 'copy' ? { ...real.rulesOf('tarantula'), variant: id } : real.rulesOf(id));
      return { ...real, VARIANT_IDS: ['copy', ...real.VARIANT_IDS], rulesOf: rulesWithCopy };
    });
    const changed = {
      ...(await import('../../src/rules/variant')),
      ...(await import('../../src/engine/adviser')),
      ...(await import('../../src/engine/identity')),
    };
    const opening = (adviser, rules) => {
      const { moves, chance } = adviser('quick').planFrom(knownTableOf(dealOf(rules, '3')));
      return { moves, chance };
    };
    expect(opening(changed.adviserFor, changed.rulesOf('copy'))).toEqual(opening(adviserFor, rulesOf('tarantula')));
    expect(opening(changed.adviserFor, rulesOf('spider'))).toEqual(opening(adviserFor, rulesOf('spider')));
    expect(changed.engineId('copy', 'quick')).toBe(engineId('tarantula', 'quick'));
  });

  it('is fetched in the browser when first needed, alone and once, and again after a failure', async () => {
    vi.doMock('virtual:networks', () => ({
      default: [
        { variants: ['spider'], digest: 'a', url: 'spider.bin' },
        { variants: ['tarantula'], digest: 'b', url: 'tarantula.bin' },
      ],
    }));
    const fetch = vi.fn(async () => new Response(spiderFile)).mockRejectedValueOnce(new TypeError('offline'));
    vi.stubGlobal('fetch', fetch);
    const { shippedWeights, withNetworks } = await import('../../src/engine/network/shipped');
    const ask = () => withNetworks(() => shippedWeights(rulesOf('spider')).length);
    await expect(ask()).rejects.toThrow(/could not be fetched/);
    expect([await ask(), await ask()]).toEqual([weightCount(1), weightCount(1)]);
    expect(fetch.mock.calls).toEqual([['spider.bin'], ['spider.bin']]);
  });
});

describe('the engine’s id', () => {
  it('tells levels and networks apart', () => {
    const ids = [engineId('spider', 'quick'), engineId('spider', 'deep'), engineId('big-spider', 'quick')];
    expect(new Set(ids).size).toBe(3);
  });

  it('changes with the kernel, the planner and the rules, but not with a comment', () => {
    const copy = folderWith();
    for (const folder of ['base', 'rules', 'engine'])
      cpSync(join('src', folder), join(copy, folder), { recursive: true });
    const digestAfter = (file, addition) => {
      writeFileSync(join(copy, file), addition, { flag: 'a' });
      return engineDigest(join(copy, 'engine'));
    };
    const commented = digestAfter('engine/kernel/frontier.ts', '// A remark.\n');
    expect(engineId('spider', 'quick')).toContain(commented);
    const files = ['engine/kernel/frontier.ts', 'engine/search/searcher.ts', 'engine/plan/levels.ts', 'rules/carry.ts'];
    const digests = files.map((file) => digestAfter(file, 'export const MORE = 1;\n'));
    expect(new Set([commented, ...digests]).size).toBe(5);
  });
});
