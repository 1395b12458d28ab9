import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { unpackLog } from '../../src/formats/share';
import { writeLog } from '../../src/formats/write';

// tests/samples holds a sample of everything that each release stored. The samples are never edited.
it('opens the log and the link of format 1, whole', () => {
  const { log, link } = JSON.parse(readFileSync('tests/samples/1.json', 'utf8'));
  expect(writeLog(readLog(log))).toBe(log);
  expect(unpackLog(/g=([^&]+)/.exec(link)[1])).toBe(log);
});
