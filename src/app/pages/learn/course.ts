import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { readLesson } from '../../../lessons/lesson';
import { slugOf } from '../../../lessons/plugins/links';
import type { Lesson } from '../../../lessons/types';
import { attempt, SpinneretError } from '../../../base/error';
import { isLesson, type TextFile, useFolder } from './served-folder';

export interface Entry extends TextFile {
  readonly slug: string;
  /** From a teacher's folder or a dropped file. */
  readonly own: boolean;
}

const SHIPPED = import.meta.glob<string>('../../../../lessons/*.md', { query: '?raw', import: 'default', eager: true });

const entryOf = (file: TextFile, own: boolean): Entry => ({ ...file, slug: slugOf(file.path), own });

export const useCourse = defineStore('course', () => {
  const folder = useFolder();
  const dropped = shallowRef<readonly TextFile[]>([]);
  const read = new WeakMap<Entry, Lesson | SpinneretError>();

  /** One's own lessons come first, and stand in for any of ours with the same name. */
  const entries = computed(() => {
    const own = [...dropped.value, ...folder.files.filter(({ path }) => isLesson(path))].map((file) =>
      entryOf(file, true),
    );
    const all = [
      ...own,
      ...Object.entries(SHIPPED).map(([path, text]) => entryOf({ path: path.replaceAll('../', ''), text }, false)),
    ];
    return all.filter((entry, at) => all.findIndex(({ slug }) => slug === entry.slug) === at);
  });

  function lessonOf(entry: Entry): Lesson | SpinneretError {
    const lesson = read.get(entry) ?? attempt(() => readLesson(entry.path, entry.text));
    read.set(entry, lesson);
    return lesson;
  }

  function titleOf(entry: Entry): string {
    const lesson = lessonOf(entry);
    return lesson instanceof SpinneretError ? entry.slug : lesson.title;
  }

  function add(file: TextFile): string {
    dropped.value = [file, ...dropped.value];
    return slugOf(file.path);
  }

  return { entries, lessonOf, titleOf, add };
});
