import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { faultOf, readManifest, remade, writtenBy } from '../../src/research/manifest/manifest';
import { digestOf } from '../../src/research/manifest/probes';

const manifest = readManifest();

describe.each(Object.entries(manifest))('%s', (name, data) => {
  it('is fresh, or listed as stale and still so', () => {
    expect(faultOf(name, data, digestOf)).toBeUndefined();
  });

  it('names files that exist', () => {
    for (const path of data.files.split(' ')) {
      const pattern = new RegExp(`^${basename(path).replace('*', '.*')}$`);
      expect(readdirSync(dirname(path))).toContainEqual(expect.stringMatching(pattern));
    }
  });
});

describe('the manifest', () => {
  const data = { command: 'calibrate', inputs: { 'hints spider': 'old', 'hints tarantula': 'old' } };
  const listed = { ...data, stale: 'A new search.' };
  const [same, changed] = [() => 'old', () => 'new'];

  it('finds fault with stale data that is not listed, and with listed data that is not stale', () => {
    expect([faultOf('x', data, same), faultOf('x', listed, changed)]).toEqual([undefined, undefined]);
    expect(faultOf('x', data, changed)).toContain('x is stale (hints spider, hints tarantula): run "calibrate"');
    expect(faultOf('x', listed, same)).toContain('no longer stale');
  });

  it('keeps data listed until its last variant is made again', () => {
    const half = remade(listed, ['spider'], changed);
    expect(half).toEqual({ ...listed, inputs: { 'hints spider': 'new', 'hints tarantula': 'old' } });
    expect(remade(half, ['tarantula'], changed).stale).toBeUndefined();
  });

  it('knows what each command writes, and that some only help a person', () => {
    const commands = ['study', 'study --only advice', 'puzzles best', 'lab', 'manifest made'];
    expect(commands.map((command) => writtenBy(manifest, command))).toEqual([
      ['ladder', 'advice'],
      ['advice'],
      ['best-puzzles'],
      [],
      [],
    ]);
  });
});
