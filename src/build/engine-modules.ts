// The modules that the build makes for the engine. Their types are in modules.d.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { codeIn, digestOf, sourcesOf } from './sources.ts';

const ENGINE = fileURLToPath(new URL('../engine', import.meta.url));
const WEIGHTS = join(ENGINE, 'network/weights');
const DIGEST_DIGITS = 8;

/** Changes whenever any code that chooses a plan does: the kernel's, the planner's, or that of the rules under them. */
export const engineDigest = (engineFolder: string): string =>
  digestOf(sourcesOf(join(engineFolder, 'adviser.ts')).map(codeIn), DIGEST_DIGITS);

function networksModule(embeds: boolean): string {
  const files = readdirSync(WEIGHTS)
    .filter((name) => name.endsWith('.bin'))
    .sort()
    .map((name) => join(WEIGHTS, name));
  const entries = files.map((file, index) => {
    const bytes = readFileSync(file);
    const { variants } = JSON.parse(bytes.subarray(0, bytes.indexOf('\n')).toString()) as { variants: string[] };
    const place = embeds ? `base64: '${bytes.toString('base64')}'` : `url: url${index}`;
    return `{ variants: ${JSON.stringify(variants)}, digest: '${digestOf([bytes], DIGEST_DIGITS)}', ${place} }`;
  });
  const imports = files.map(
    (file, index) => `import url${index} from ${JSON.stringify(`${normalizePath(file)}?url`)};`,
  );
  return [...(embeds ? [] : imports), `export default [${entries.join(', ')}];`].join('\n');
}

export function engineModules(): Plugin {
  const names = ['virtual:networks', 'virtual:engine-digest'];
  return {
    name: 'spinneret:engine',
    resolveId: (id) => (names.includes(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === '\0virtual:engine-digest') return `export default '${engineDigest(ENGINE)}';`;
      if (id !== '\0virtual:networks') return undefined;
      const { consumer, mode } = this.environment.config;
      return networksModule(consumer === 'server' || mode === 'test');
    },
  };
}
