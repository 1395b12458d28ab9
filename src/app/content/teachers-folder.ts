import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { FileFinding } from '../../lessons/content-faults';
import type { TextFile } from '../../lessons/folder';

/** What the server says of its folder. `findings` are those of everything but the lessons, which the page reads. */
interface Served {
  readonly live: boolean;
  /** A file has no text if that is as it was in the version that the page named. */
  readonly files: readonly { readonly path: string; readonly text?: string }[];
  readonly findings?: readonly FileFinding[];
}

const ASK_EVERY_MS = 750;

/** What `spinneret serve FOLDER` adds, kept fresh as it is saved. Anywhere else it is empty. */
export const useFolder = defineStore('folder', () => {
  const files = shallowRef<readonly TextFile[]>([]);
  const findings = shallowRef<readonly FileFinding[]>([]);
  const ready = shallowRef(false);
  let isLive = false;
  let stamp: string | null | undefined;

  async function load(): Promise<void> {
    const response = await fetch(`./folder.json${stamp ? `?since=${encodeURIComponent(stamp)}` : ''}`);
    if (response.headers.get('etag') === stamp) return;
    const served = (await response.json()) as Served;
    // While its server is stopped, the folder stays as it was.
    if (isLive && !served.live) return;
    const held = new Map(files.value.map(({ path, text }) => [path, text]));
    files.value = served.files.map(({ path, text = held.get(path) ?? '' }) => ({ path, text }));
    findings.value = served.findings ?? [];
    isLive = served.live;
    stamp = response.headers.get('etag');
  }

  /** It asks, and is not told: a connection held open by each tab would use up the six that a browser allows. */
  async function keepFresh(): Promise<void> {
    if (!ready.value || !document.hidden) await load().catch(() => undefined);
    ready.value = true;
    if (isLive) setTimeout(keepFresh, ASK_EVERY_MS);
  }

  void keepFresh();
  return { files, findings, ready };
});
