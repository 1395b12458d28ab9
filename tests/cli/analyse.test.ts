import { expect, it } from 'vitest';
import { LIMITS } from '../../src/formats/limits';
import { spinneret } from '../command';

it('writes the offline page of a game at the limit of moves under a 512 MB heap', () => {
  const input = `[Variant "spider"][Deal "7005"] ${'10-6 undo '.repeat(LIMITS.moves / 2)}`;
  const { status, stdout } = spinneret(['analyse', '--html', '-'], { input, node: ['--max-old-space-size=512'] });
  const [, data] = /id="data">(.*?)<\/script>/.exec(stdout);
  expect([status, JSON.parse(data).analysis.moves.length]).toEqual([0, LIMITS.moves]);
  // What is printed loses its control codes, so the script must have none.
  expect(stdout.includes('\uFFFD')).toBe(false);
});

it('prints a log’s warnings on standard error and in its JSON, and still exits 0', () => {
  const input = '[Variant "spiderette"][Lfit "any"][Deal "1"] deal';
  const { status, stdout, stderr } = spinneret(['analyse', '--json', '-'], { input });
  const [warning] = JSON.parse(stdout).warnings;
  expect([status, warning]).toEqual([0, expect.stringContaining('Lfit')]);
  expect(stderr).toContain(warning);
});
