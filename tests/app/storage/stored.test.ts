// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { nextTick } from 'vue';

/** A new page, in a browser that will or will not keep storage. */
async function visit(isKept = false) {
  vi.resetModules();
  setActivePinia(createPinia());
  const persist = vi.fn(async () => isKept);
  vi.stubGlobal('navigator', { storage: { persist, persisted: async () => isKept } });
  const { stored } = await import('../../../src/app/storage/stored');
  const { useUnsaved } = await import('../../../src/app/storage/unsaved');
  const { offerBackup } = await import('../../../src/app/storage/backup-offer');
  const { useNotices } = await import('../../../src/app/ui/notices');
  const counter = (name) => stored(name, () => ({ count: 0 }), v.object({ count: v.number() }));
  return { persist, counter, retries: useUnsaved().retries, offerBackup, notices: useNotices() };
}

async function count(record) {
  record.value.count++;
  await nextTick();
}

beforeEach(() => localStorage.clear());
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

it('asks for persistent storage once, at the first progress, and not for a setting', async () => {
  const { persist, counter } = await visit();
  const progress = counter('progress');
  await count(counter('settings'));
  expect(persist).toHaveBeenCalledTimes(0);
  await count(progress);
  await count(progress);
  expect(persist).toHaveBeenCalledTimes(1);
});

it('stays unsaved, whatever another tab writes, until a write succeeds', async () => {
  const { counter, retries } = await visit();
  const progress = counter('progress');
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await count(progress);
  window.dispatchEvent(new StorageEvent('storage', { key: 'spinneret.progress', newValue: null }));
  expect([...retries.keys()]).toEqual(['progress']);
  full.mockRestore();
  retries.get('progress')();
  expect([retries.size, localStorage.getItem('spinneret.progress')]).toEqual([0, '{"format":1,"count":1}']);
});

it('offers a backup where storage is not kept, once a week', async () => {
  const offers = [];
  for (const [isKept, day] of [
    [true, 10],
    [false, 10],
    [false, 16],
    [false, 18],
  ]) {
    const { offerBackup, notices } = await visit(isKept);
    vi.spyOn(Date, 'now').mockReturnValue(day * 86_400_000);
    await offerBackup();
    await nextTick();
    offers.push(notices.list.length);
  }
  expect(offers).toEqual([0, 1, 0, 1]);
});
