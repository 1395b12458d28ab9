// The reader's own lessons, from a served folder or dropped on the page. The Markdown reader loads only if there are any.
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { addressesOf, isLesson } from '../../lessons/content-names';
import type { TextFile } from '../../lessons/folder';
import type { OwnLesson } from './own-lessons';
import { useFolder } from './teachers-folder';

export const useCourse = defineStore('course', () => {
  const folder = useFolder();
  const dropped = shallowRef<readonly TextFile[]>([]);
  const own = shallowRef<readonly OwnLesson[]>([]);

  /** A dropped file stands in for a served one at the same path. */
  const files = computed(() => [
    ...folder.files.filter(({ path }) => !dropped.value.some((file) => file.path === path)),
    ...dropped.value,
  ]);
  /** Known at once, before the lessons have been read. */
  const addresses = computed(() => addressesOf(files.value.map(({ path }) => path).filter(isLesson)));

  async function read(reading: readonly TextFile[]): Promise<void> {
    if (addresses.value.size === 0) {
      own.value = [];
      return;
    }
    const { readOwnLessons } = await import('./own-lessons');
    const isStale = (): boolean => files.value !== reading;
    for await (const lessons of readOwnLessons(reading, isStale)) {
      if (isStale()) return;
      own.value = lessons;
    }
  }
  watch(files, read, { immediate: true });

  const isOwn = (slug: string): boolean => [...addresses.value.values()].includes(slug);

  /** Opens a dropped lesson, in place of any dropped before under the same name, and gives its slug. */
  function add(file: TextFile): string {
    const at = dropped.value.findIndex(({ path }) => path === file.path);
    dropped.value = at < 0 ? [...dropped.value, file] : dropped.value.with(at, file);
    return addresses.value.get(file.path) ?? file.path;
  }

  /** The address of a shipped lesson. One's own lesson with the same slug takes the plain address. */
  const shippedRoute = (slug: string): string => lessonRoute(slug) + (isOwn(slug) ? '?from=course' : '');

  return { own, isOwn, add, shippedRoute };
});

export const lessonRoute = (slug: string): string => `/learn/${encodeURIComponent(slug)}`;
