// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, it } from 'vitest';
import { nextTick } from 'vue';
import { useSettings } from '../../../src/app/storage/settings';
import { useNotices } from '../../../src/app/ui/notices';

const KEY = 'spinneret.settings';

beforeEach(() => {
  localStorage.clear();
  setActivePinia(createPinia());
});

it('opens stored settings that lack newer ones, with sound off, and writes changes back', async () => {
  localStorage.setItem(KEY, '{"format":1,"theme":"dark","coach":true,"variant":"tarantula"}');
  const { settings } = useSettings();
  expect({ ...settings }).toMatchObject({ theme: 'dark', coach: true, variant: 'tarantula', sound: false });
  settings.sound = true;
  await nextTick();
  expect(JSON.parse(localStorage.getItem(KEY))).toMatchObject({ format: 1, theme: 'dark', sound: true });
});

it('forgets only a game or a theme that it does not know', () => {
  localStorage.setItem(KEY, '{"format":1,"theme":"sepia","variant":"chess","dim":true}');
  expect({ ...useSettings().settings }).toMatchObject({ theme: 'auto', variant: 'spider-2', dim: true });
});

it.each(['{"format":1,"dim":"yes"}', '{"format":2}', '{"form', 'null', '[]'])('sets %s aside, and says so', (text) => {
  localStorage.setItem(KEY, text);
  expect(useSettings().settings.dim).toBe(false);
  expect(localStorage.getItem(`${KEY}.damaged`)).toBe(text);
  expect(useNotices().list[0].text).toContain('could not be read');
});

it('follows a change that another tab makes', async () => {
  const { settings } = useSettings();
  await nextTick();
  const newValue = '{"format":1,"fourColours":true}';
  window.dispatchEvent(new StorageEvent('storage', { key: KEY, newValue, storageArea: localStorage }));
  expect(settings.fourColours).toBe(true);
});
