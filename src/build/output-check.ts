// Fails a build whose files would load and still be broken.
import type { Plugin } from 'vite';

const SCOPE_ID = /data-v-[0-9a-f]{8}/g;

/** What is wrong with a build, given the text of each of its files by name. */
export function outputFaults(files: ReadonlyMap<string, string>): string[] {
  const scopeIds = (ending: string): string[] =>
    [...files].flatMap(([name, text]) => (name.endsWith(ending) ? (text.match(SCOPE_ID) ?? []) : []));
  const styled = new Set(scopeIds('.css'));
  const unstyled = new Set(scopeIds('.js').filter((id) => !styled.has(id)));
  const dropped = [...files.keys()].filter((name) => /(^|\/)_/.test(name));
  return [
    ...[...unstyled].map((id) => `${id} is in a script and in no style sheet`),
    ...dropped.map((name) => `${name} starts with "_", so GitHub Pages would drop it`),
  ];
}

export const outputCheckPlugin = (): Plugin => ({
  name: 'spinneret:output-check',
  writeBundle(_options, bundle) {
    // The worker's files arrive as assets. One of them holds the offline page, which has its own styles and check.
    const texts = Object.values(bundle).map((file): [string, string] => {
      if (file.type === 'chunk') return [file.fileName, file.code];
      return [file.fileName, file.fileName.endsWith('.css') ? String(file.source) : ''];
    });
    const faults = outputFaults(new Map(texts));
    if (faults.length > 0) this.error(faults.join('\n'));
  },
});
