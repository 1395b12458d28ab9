import { expect, it } from 'vitest';
import { matching } from '../../../../src/app/pages/library/game-search';
import { recordOf } from '../../../../src/app/storage/games/record';
import { readLog } from '../../../../src/formats/read';

const record = (id, log, change) => ({ ...recordOf(readLog(log), { id, rev: 'w:1', kind: 'played' }), ...change });
const RECORDS = [
  record('renamed', '[Variant "tarantula"][Deal "4711"] deal', { title: 'Ann’s wonderful Café' }),
  record('win', '[Variant "spider"][Deal "2"] deal', { won: true }),
  record('helped', '[Variant "spider"][Deal "3"] deal undo'),
  record('certain', '[Variant "spider"][Deal "47"] deal', { certain: true }),
  record('study', '[Variant "spider"][Deal "5"] deal', { kind: 'study', title: 'Lost to a trap' }),
];

it.each([
  ['4711', 'renamed'],
  ['deal #4711 tarant', 'renamed'],
  ['won', 'win certain'],
  ['47', 'certain'],
  ['onderful', ''],
  ["ann's cafe", 'renamed'],
  ['Ann’s', 'renamed'],
  ['Not  won', 'renamed helped'],
  ['not won, with help', 'helped'],
  ['lost', 'renamed helped study'],
  ['study', 'study'],
  ['', 'renamed win helped certain study'],
])('a search for "%s" finds %s', (search, ids) => {
  expect(matching(RECORDS, search).map(({ id }) => id)).toEqual(ids.match(/\w+/g) ?? []);
});
