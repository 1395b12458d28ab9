import { useEventListener } from '@vueuse/core';
import { useNotices } from './notices';

/** Installs the service worker. A new version waits until the player asks for it; games are saved after every move. */
export function keepOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const notices = useNotices();
  const reload = (): void => location.reload();
  const register = async (): Promise<void> => {
    const { registerSW } = await import('virtual:pwa-register');
    const update = registerSW({
      onNeedRefresh: () =>
        notices.say({ text: 'A new version is ready.', everywhere: true, action: { label: 'Update', run: update } }),
    });
  };
  useEventListener('vite:preloadError', () =>
    notices.say({ text: 'Part of the app could not be loaded.', action: { label: 'Reload', run: reload } }),
  );
  // It fetches the whole app, so it waits until the first page has what it needs.
  setTimeout(() => void register().catch(() => undefined), 1500);
}
