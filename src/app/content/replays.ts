import { computed, type ComputedRef } from 'vue';
import { addressesOf, isLesson } from '../../lessons/content-names';
import { useFolder } from './teachers-folder';

export interface Replay {
  /** Its address: `/review/NAME`. */
  readonly name: string;
  readonly path: string;
  readonly text: string;
  /** Every copy of the app has it. */
  readonly isShipped: boolean;
}

const SHIPPED = import.meta.glob<string>('../../../replays/*.spider', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A teacher's replays, then ours. */
export function useReplays(): ComputedRef<Replay[]> {
  const folder = useFolder();
  return computed(() => {
    const own = folder.files.filter(({ path }) => !isLesson(path)).map((file) => ({ ...file, isShipped: false }));
    const shipped = Object.entries(SHIPPED)
      .map(([path, text]) => ({ path: path.replaceAll('../', ''), text, isShipped: true }))
      .filter(({ path }) => !own.some((file) => file.path === path));
    const files = [...own, ...shipped];
    const addresses = addressesOf(files.map(({ path }) => path));
    return files.map((file) => ({ ...file, name: addresses.get(file.path) ?? file.path }));
  });
}
