import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

export const isLesson = (path: string): boolean => /\.(md|markdown)$/i.test(path);

/** What `spinneret serve FOLDER` adds, kept fresh as it is saved. Anywhere else it is empty. */
export const useFolder = defineStore('folder', () => {
  const files = shallowRef<readonly TextFile[]>([]);
  const ready = shallowRef(false);

  async function load(): Promise<boolean> {
    try {
      const folder = (await (await fetch('./folder.json')).json()) as { live: boolean; files: TextFile[] };
      files.value = folder.files;
      return folder.live;
    } catch {
      return false;
    } finally {
      ready.value = true;
    }
  }

  void load().then((live) => live && new EventSource('./changes').addEventListener('message', load));
  return { files, ready };
});
