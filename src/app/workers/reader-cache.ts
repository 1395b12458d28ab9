// The service worker stores the whole app but the readers of pictures and recordings, which many players never need. The
// page stores each on first use, since there may be no service worker yet. The rule for /assets/ in `build/pwa.ts` then
// finds it.
import picture from './picture-worker?worker&url';
import recording from './recording-worker?worker&url';

export const READER_URLS = { picture, recording };
export type ReaderName = keyof typeof READER_URLS;

const cacheOf = (reader: ReaderName): string => `${reader}-reader-${new URL('.', location.href)}`;

async function store(reader: ReaderName): Promise<void> {
  const cache = await caches.open(cacheOf(reader));
  if (await cache.match(READER_URLS[reader])) return;
  const earlierVersions = await cache.keys();
  await cache.add(READER_URLS[reader]);
  await Promise.all(earlierVersions.map((request) => cache.delete(request)));
}

/** Without room, or on plain HTTP, a reader still works while there is a connection. */
export async function keepReader(reader: ReaderName): Promise<void> {
  if (import.meta.env.PROD) await store(reader).catch(() => undefined);
}

/** Whoever had a reader of the last version gets this version's, before they are next offline. */
export async function renewReaders(): Promise<void> {
  for (const reader of Object.keys(READER_URLS) as ReaderName[])
    if ('caches' in window && (await caches.has(cacheOf(reader)).catch(() => false))) await keepReader(reader);
}
