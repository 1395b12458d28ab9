// Compresses what the pages load first, as tightly as Brotli can, and fails a build in which a page has grown too heavy.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { sum } from '../base/numbers.ts';
import { loadedWith, type SiteFile, siteFilesOf } from './site-files.ts';

/** The kilobytes that a first visit may load before a page shows, and the largest of which files it needs besides its code. */
const BUDGETS: Record<string, { kB: number; data?: RegExp }> = {
  HomePage: { kB: 75 },
  LessonPage: { kB: 90, data: /^lessons\// },
  PlayPage: { kB: 105 },
  ReviewPage: { kB: 150, data: /^assets\/replay-of-/ },
};
const ANY_OTHER_PAGE = { kB: 150, data: undefined };
const FONTS_KB = 75;
/** Of one response. */
const HEADER_BYTES = 300;

const FONT = /\.(woff2|ttf)$/;

/** A sentence for each budget that is exceeded. `bodyOf` gives a file's size as it is sent. */
export function sizeFaults(files: ReadonlyMap<string, SiteFile>, bodyOf: (name: string) => number): string[] {
  const bytesOf = (name: string): number => bodyOf(name) + HEADER_BYTES;
  const named = (pattern: RegExp): string[] => [...files.keys()].filter((name) => pattern.test(name));
  function faultOf(what: string, names: readonly string[], kB: number): string[] {
    const bytes = sum(names.map(bytesOf));
    const list = names.map((name) => `${name} ${bytesOf(name)}`).join(', ');
    return bytes > kB * 1000 ? [`${what}: ${bytes} bytes is over the budget of ${kB} kB (${list})`] : [];
  }
  const ofPages = [...files].flatMap(([file, { pages }]) =>
    pages.flatMap((page) => {
      const { kB, data } = BUDGETS[page] ?? ANY_OTHER_PAGE;
      const largest = (data ? named(data) : []).sort((a, b) => bytesOf(b) - bytesOf(a)).slice(0, 1);
      return faultOf(page, loadedWith(files, ['index.html', 'icon.svg', file, ...largest]), kB);
    }),
  );
  return [...ofPages, ...faultOf('The fonts', named(FONT), FONTS_KB)];
}

export const pageSizesPlugin = (): Plugin => ({
  name: 'spinneret:page-sizes',
  writeBundle({ dir = '' }, bundle) {
    const compressed = new Map<string, Buffer>();
    function bodyOf(name: string): number {
      const plain = readFileSync(join(dir, name));
      if (name.endsWith('.woff2')) return plain.length;
      const tight = compressed.get(name) ?? brotliCompressSync(plain);
      compressed.set(name, tight);
      return tight.length;
    }
    const faults = sizeFaults(siteFilesOf(bundle), bodyOf);
    // `serve` sends these. It compresses any other file as it is asked for, more quickly and less tightly.
    for (const [name, tight] of compressed) writeFileSync(join(dir, `${name}.br`), tight);
    if (faults.length > 0) this.error(faults.join('\n'));
  },
});
