import { useStorage } from '@vueuse/core';
import { useNotices } from '../ui/notices';
import { isStorageKept } from './persistence';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** When a backup was last made or offered. */
export const lastBackup = useStorage('spinneret.backup', 0, undefined, {
  writeDefaults: false,
  onError: () => undefined,
});

/** For a pause in play. It offers one at most once a week, and only if the browser will not promise to keep storage. */
export async function offerBackup(): Promise<void> {
  const notices = useNotices();
  if ((await isStorageKept()) || Date.now() - lastBackup.value < WEEK_MS) return;
  lastBackup.value = Date.now();
  const run = async (): Promise<void> => (await import('./backup')).downloadBackup();
  notices.say({ text: 'This browser may clear your games and progress.', action: { label: 'Export', run } });
}
