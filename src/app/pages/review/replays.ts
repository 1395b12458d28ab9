import { computed, type ComputedRef } from 'vue';
import { slugOf } from '../../../lessons/plugins/links';
import { isLesson, useFolder } from '../learn/served-folder';

export interface Replay {
  readonly name: string;
  readonly path: string;
  readonly text: string;
}

const SHIPPED = import.meta.glob<string>('../../../../replays/*.spider', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A teacher's replays, then ours. */
export function useReplays(): ComputedRef<Replay[]> {
  const folder = useFolder();
  return computed(() => {
    const files = [
      ...folder.files.filter(({ path }) => !isLesson(path)),
      ...Object.entries(SHIPPED).map(([path, text]) => ({ path: path.replaceAll('../', ''), text })),
    ];
    return files
      .map((file) => ({ ...file, name: slugOf(file.path) }))
      .filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at);
  });
}
