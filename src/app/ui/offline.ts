import { useEventListener } from '@vueuse/core';
import { useNotices } from './notices';

const reload = (): void => location.reload();

/** A new version deletes this one's files, which other tabs may yet ask for. The service worker looks here for them. */
async function keepFilesForOtherTabs({ scope }: ServiceWorkerRegistration): Promise<void> {
  const name = `last-version-${scope}`;
  await caches.delete(name);
  const [current, kept] = await Promise.all([caches.open(`workbox-precache-v2-${scope}`), caches.open(name)]);
  for (const request of await current.keys()) {
    const response = request.url.includes('/assets/') && (await current.match(request));
    if (response) await kept.put(request, response);
  }
}

/** Installs the service worker. A new version waits until the player asks for it, and reloads only the tab that asked. */
export function keepOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const notices = useNotices();

  async function update(activate: () => Promise<void>): Promise<void> {
    const registration = await navigator.serviceWorker.getRegistration();
    // Another tab has asked first.
    if (!registration?.waiting) return reload();
    // With no room for the copy, other tabs offer to reload when they miss a file.
    await keepFilesForOtherTabs(registration).catch(() => undefined);
    navigator.serviceWorker.addEventListener('controllerchange', reload);
    await activate();
  }

  async function register(): Promise<void> {
    const { registerSW } = await import('virtual:pwa-register');
    const action = { label: 'Update', run: () => update(activate) };
    const offer = (): void => notices.say({ text: 'A new version is ready.', everywhere: true, action });
    const activate = registerSW({ onNeedRefresh: offer, onNeedReload: offer });
  }

  useEventListener('vite:preloadError', () =>
    notices.say({ text: 'Part of the app could not be loaded.', action: { label: 'Reload', run: reload } }),
  );
  // It fetches the whole app, so it waits until the first page has what it needs.
  setTimeout(() => void register().catch(() => undefined), 1500);
}
