import { useNotices } from '../ui/notices';
import { isStorageKept } from './persistence';
import { inStorage } from './web-storage';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const KEY = 'spinneret.backup';

/** When a backup was last made or offered. */
const lastBackup = (): number => Number(inStorage('localStorage', (storage) => storage.getItem(KEY))) || 0;
export const noteBackup = (): void => inStorage('localStorage', (storage) => storage.setItem(KEY, String(Date.now())));

/** For a pause in play. It offers one at most once a week, and only if the browser will not promise to keep storage. */
export async function offerBackup(): Promise<void> {
  const notices = useNotices();
  if ((await isStorageKept()) || Date.now() - lastBackup() < WEEK_MS) return;
  noteBackup();
  const run = async (): Promise<void> => (await import('./backup')).downloadBackup();
  notices.say({ text: 'This browser may clear your games and progress.', action: { label: 'Export', run } });
}
