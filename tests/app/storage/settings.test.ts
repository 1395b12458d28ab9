// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, it } from 'vitest';
import { computed, nextTick } from 'vue';
import { useSettings } from '../../../src/app/storage/settings';
import { useNotices } from '../../../src/app/ui/notices';
import sample from '../../samples/1.json';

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

it('keeps every setting of the first release, and has yet to ask whether the player knows the rules', () => {
  const text = sample.local[KEY];
  localStorage.setItem(KEY, text);
  const { settings } = useSettings();
  expect({ format: 1, ...settings }).toMatchObject({ ...JSON.parse(text), sight: 3 });
  expect(settings.knowsRules).toBeUndefined();
});

it('follows an answer that was not there at the start', async () => {
  const { settings } = useSettings();
  const answer = computed(() => settings.knowsRules);
  expect(answer.value).toBeUndefined();
  settings.knowsRules = false;
  await nextTick();
  expect([answer.value, JSON.parse(localStorage.getItem(KEY)).knowsRules]).toEqual([false, false]);
});

it('forgets only a game, a theme or a sight that it does not know', () => {
  localStorage.setItem(KEY, '{"format":1,"theme":"sepia","variant":"chess","sight":9,"dim":true}');
  expect({ ...useSettings().settings }).toMatchObject({ theme: 'auto', variant: 'spider', sight: 3, dim: true });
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
