import type { Plugin } from 'vite';
import { puzzlesIn } from '../lessons/puzzles/puzzle-file.ts';
import { textIn } from './sources.ts';

const QUERY = '?puzzle-entries';

/** `FILE.spider?puzzle-entries` is the list of that file's puzzles, so the app can choose one before it loads any. */
export const puzzlesPlugins = (): Plugin[] => [
  {
    name: 'puzzle-entries',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      const entries = puzzlesIn(textIn(file)).map(({ entry }) => entry);
      return `export default ${JSON.stringify(entries)};`;
    },
  },
];
