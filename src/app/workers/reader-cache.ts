// The service worker stores the whole app but the reader of pictures, which many players never need. The page stores
// that on first use, since there may be no service worker yet. The rule for /assets/ in `build/pwa.ts` then finds it.
import READER_URL from './picture-worker?worker&url';

export { READER_URL };

const CACHE = `picture-reader-${new URL('.', location.href)}`;

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(READER_URL)) return;
  const earlierVersions = await cache.keys();
  await cache.add(READER_URL);
  await Promise.all(earlierVersions.map((request) => cache.delete(request)));
}

/** Without room, or on plain HTTP, the reader still works while there is a connection. */
export async function keepReader(): Promise<void> {
  if (import.meta.env.PROD) await store().catch(() => undefined);
}

/** Whoever had the last version's reader gets this version's, before they are next offline. */
export async function renewReader(): Promise<void> {
  if ('caches' in window && (await caches.has(CACHE).catch(() => false))) await keepReader();
}
