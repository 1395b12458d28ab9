import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { FileFinding } from '../../../lessons/content-faults';
import type { TextFile } from '../../../lessons/folder';

export { isLesson } from '../../../lessons/content-names';

/** What the server says of its folder. `findings` are those of everything but the lessons, which the page reads. */
interface Served {
  readonly live: boolean;
  readonly files: readonly TextFile[];
  readonly findings?: readonly FileFinding[];
}

/** What `spinneret serve FOLDER` adds, kept fresh as it is saved. Anywhere else it is empty. */
export const useFolder = defineStore('folder', () => {
  const files = shallowRef<readonly TextFile[]>([]);
  const findings = shallowRef<readonly FileFinding[]>([]);
  const ready = shallowRef(false);
  let loading = new AbortController();

  /** Says whether a server is watching a folder. */
  async function load(): Promise<boolean> {
    // A slow answer from before the last save must not replace a newer one.
    loading.abort();
    loading = new AbortController();
    try {
      const response = await fetch('./folder.json', { signal: loading.signal });
      const served = (await response.json()) as Served;
      files.value = served.files;
      findings.value = served.findings ?? [];
      return served.live;
    } catch {
      return false;
    } finally {
      ready.value = true;
    }
  }

  void load().then((live) => live && new EventSource('./changes').addEventListener('message', load));
  return { files, findings, ready };
});
