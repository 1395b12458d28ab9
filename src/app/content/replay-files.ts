// Which replays there are. Each of ours is fetched by itself, with the analysis that the build made of it.
import { computed, type ComputedRef } from 'vue';
import type { Analysis } from '../../analysis/types';
import { addressesOf, isLesson } from '../../lessons/content-names';
import { useFolder } from './teachers-folder';

export interface AnalysedReplay {
  readonly text: string;
  /** At the quick level and the default sight. */
  readonly analysis: Analysis;
}

/** A teacher's comes with its text, and ours with a way to fetch it. */
export type ReplayFile = {
  /** Its address: `/review/NAME`. */
  readonly name: string;
  readonly path: string;
} & ({ readonly text: string; readonly load?: never } | { readonly text?: never; load(): Promise<AnalysedReplay> });

const SHIPPED = import.meta.glob<AnalysedReplay>('../../../replays/*.spider', {
  query: '?analysed',
  import: 'default',
});

/** A teacher's replays, then ours. */
export function useReplayFiles(): ComputedRef<ReplayFile[]> {
  const folder = useFolder();
  return computed(() => {
    const own = folder.files.filter(({ path }) => !isLesson(path));
    const shipped = Object.entries(SHIPPED)
      .map(([path, load]) => ({ path: path.replaceAll('../', ''), load }))
      .filter(({ path }) => !own.some((file) => file.path === path));
    const files = [...own, ...shipped];
    const addresses = addressesOf(files.map(({ path }) => path));
    return files.map((file) => ({ ...file, name: addresses.get(file.path) ?? file.path }));
  });
}
