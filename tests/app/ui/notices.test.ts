// @vitest-environment happy-dom
import { config, mount } from '@vue/test-utils';
import { createPinia, setActivePinia } from 'pinia';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import NoticeList from '../../../src/app/ui/NoticeList.vue';
import { lifetimeOf, useNotices } from '../../../src/app/ui/notices';

config.global.stubs.RouterLink = true;

beforeEach(() => {
  setActivePinia(createPinia());
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

const texts = () => useNotices().list.map(({ text }) => text);

it('shows the newest notice, and gives each its whole time before it leaves', async () => {
  const wrapper = mount(NoticeList);
  const first = { text: 'Deleted one.', action: { label: 'Undo', run: vi.fn() } };
  const second = { text: 'Copied.', brief: true };
  useNotices().say(first);
  useNotices().say(second);
  await vi.advanceTimersByTimeAsync(lifetimeOf(second) - 1);
  expect(wrapper.text()).toContain('Copied.');
  await vi.advanceTimersByTimeAsync(lifetimeOf(first) - 1);
  expect(wrapper.text()).toContain('Deleted one.');
  await vi.advanceTimersByTimeAsync(10);
  expect(wrapper.text()).toBe('');
});

it('keeps the buttons of two notices with one text and two keys', async () => {
  const wrapper = mount(NoticeList);
  const undone = [];
  for (const key of ['a', 'b'])
    useNotices().say({ text: 'Deleted.', key, action: { label: 'Undo', run: () => undone.push(key) } });
  await vi.advanceTimersByTimeAsync(0);
  await wrapper.find('button').trigger('click');
  await wrapper.find('button').trigger('click');
  expect(undone).toEqual(['b', 'a']);
});

it('leaves a notice with its page, unless it is about the whole app or was said on the way', () => {
  const notices = useNotices();
  notices.say({ text: 'Imported 4 games.' });
  notices.say({ text: 'Storage is full.', everywhere: true });
  window.dispatchEvent(new Event('pointerdown'));
  notices.say({ text: 'Saved as a study.' });
  notices.leavePage();
  expect(texts()).toEqual(['Storage is full.', 'Saved as a study.']);
});
