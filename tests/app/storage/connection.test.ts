// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { connectionTo } from '../../../src/app/storage/connection';

const count = (inTransaction) => inTransaction('things', 'readonly', (things) => things.count());
const withStore = (fresh) => fresh.createObjectStore('things');

afterEach(() => vi.useRealTimers());

it('stops waiting for a database that another page holds up, and uses it once it opens', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const otherPage = await openDB('held up');
  // This waits for the other page to close, and every later request waits behind it.
  indexedDB.deleteDatabase('held up');
  const database = connectionTo('held up', withStore);
  const first = count(database);
  vi.runAllTimers();
  await expect(first).rejects.toThrow('storage does not answer');
  await expect(count(database)).rejects.toThrow('storage does not answer');

  vi.useRealTimers();
  otherPage.close();
  await expect.poll(() => count(database)).toBe(0);
});

it('keeps one connection, and opens another when the browser closes it without a word', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const inTransaction = connectionTo('kept', withStore);
  const connection = () => inTransaction('things', 'readonly', async (things) => things.transaction.db);
  const first = await connection();
  await vi.runAllTimersAsync();
  expect(await connection()).toBe(first);
  first.close();
  await inTransaction('things', 'readwrite', (things) => things.put('a thing', 1));
  expect(await count(inTransaction)).toBe(1);
});

it('stands aside for a later version of the app', async () => {
  const database = connectionTo('upgraded', withStore);
  await count(database);
  expect((await openDB('upgraded', 2)).version).toBe(2);
  await expect(count(database)).rejects.toMatchObject({ name: 'VersionError' });
});

it.each([
  { persisted: true, kept: 0 },
  { persisted: false, kept: 1 },
])('gives a transaction up only if the page is about to be frozen: %o', async ({ persisted, kept }) => {
  const inTransaction = connectionTo(`left ${persisted}`, withStore);
  const writing = inTransaction('things', 'readwrite', (things) => {
    const put = things.put('a thing', 1);
    window.dispatchEvent(Object.assign(new Event('pagehide'), { persisted }));
    return put;
  });
  const [{ status }] = await Promise.allSettled([writing]);
  expect([status, await count(inTransaction)]).toEqual([persisted ? 'rejected' : 'fulfilled', kept]);
});
