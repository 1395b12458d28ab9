// `FILE.spider?analysed` is a replay's text with its analysis, so that reading one loads neither engine nor network.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import { assembly } from './assembly.ts';
import { digestOf, textIn } from './sources.ts';

type Library = typeof import('../api/index.ts');

const QUERY = '?analysed';
const SOURCE = fileURLToPath(new URL('..', import.meta.url));
/** The folders whose code and data go into an analysis. */
const JUDGE = ['base', 'rules', 'game', 'formats', 'engine', 'method', 'analysis', 'wording', 'api'];

function judgeDigest(): string {
  const files = JUDGE.flatMap((folder) => readdirSync(join(SOURCE, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return digestOf(
    files.sort().map((file) => readFileSync(file)),
    24,
  );
}

/** An analysis takes seconds, so it is kept in `cache` under a digest of all that goes into it. */
export function analysedReplaysPlugin(cache: string): Plugin {
  let judge: string | undefined;
  let library: Promise<{ module: Library }> | undefined;

  async function analysisOf(log: string): Promise<string> {
    judge ??= judgeDigest();
    const file = join(cache, `${digestOf([judge, log], 24)}.json`);
    if (existsSync(file)) return readFileSync(file, 'utf8');
    library ??= runnerImport<Library>(join(SOURCE, 'api/index.ts'), { plugins: assembly(cache) });
    const json = JSON.stringify((await library).module.analyse(log));
    mkdirSync(cache, { recursive: true });
    writeFileSync(file, json);
    return json;
  }

  return {
    name: 'spinneret:analysed-replays',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      const text = textIn(file);
      return `export default { text: ${JSON.stringify(text)}, analysis: ${await analysisOf(text)} };`;
    },
  };
}
