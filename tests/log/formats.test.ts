import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readLog } from '../../src/log/read';
import { unpackLog } from '../../src/log/share';
import { writeLog } from '../../src/log/write';

// tests/formats holds a sample of everything that each release stored. The samples are never edited.
it('opens the log and the link of format 1, whole', () => {
  const { log, link } = JSON.parse(readFileSync('tests/formats/1.json', 'utf8'));
  expect(writeLog(readLog(log))).toBe(log);
  expect(unpackLog(/g=([^&]+)/.exec(link)[1])).toBe(log);
});
