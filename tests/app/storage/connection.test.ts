// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { connectionTo, inTransaction } from '../../../src/app/storage/connection';

const withStore = (fresh) => fresh.createObjectStore('things');

afterEach(() => vi.useRealTimers());

it('stops waiting for a database that another page holds up, and uses it once it opens', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const otherPage = await openDB('held up');
  // This waits for the other page to close, and every later request waits behind it.
  indexedDB.deleteDatabase('held up');
  const database = connectionTo('held up', withStore);
  const first = database();
  vi.runAllTimers();
  await expect(first).rejects.toThrow('storage does not answer');
  await expect(database()).rejects.toThrow('storage does not answer');

  vi.useRealTimers();
  otherPage.close();
  await expect.poll(async () => (await database()).count('things')).toBe(0);
});

it('keeps one connection, however long ago it was opened', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const database = connectionTo('kept', withStore);
  const first = await database();
  await vi.runAllTimersAsync();
  expect(await database()).toBe(first);
});

it('stands aside for a later version of the app', async () => {
  const database = connectionTo('upgraded', withStore);
  await database();
  expect((await openDB('upgraded', 2)).version).toBe(2);
  await expect(database()).rejects.toMatchObject({ name: 'VersionError' });
});

it.each([
  { persisted: true, kept: 0 },
  { persisted: false, kept: 1 },
])('gives a transaction up only if the page is about to be frozen: %o', async ({ persisted, kept }) => {
  const database = await connectionTo(`left ${persisted}`, withStore)();
  const writing = inTransaction(database, 'things', 'readwrite', (store) => store.put('a thing', 1));
  window.dispatchEvent(Object.assign(new Event('pagehide'), { persisted }));
  const [{ status }] = await Promise.allSettled([writing]);
  expect([status, await database.count('things')]).toEqual([persisted ? 'rejected' : 'fulfilled', kept]);
});
