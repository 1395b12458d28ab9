import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--uncheckedBehavior', 'always'];
const require = createRequire(import.meta.url);

async function compile(entry: string): Promise<Uint8Array> {
  const [asc, { default: binaryen }] = await Promise.all([
    import('assemblyscript/asc'),
    import('assemblyscript/binaryen'),
  ]);
  // V8 does not inline WebAssembly calls, so small functions are inlined here.
  binaryen.setAlwaysInlineMaxSize(60);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main([entry, '--outFile', 'kernel.wasm', '--debug', ...FLAGS], {
    writeFile: (_name, contents) => void (typeof contents !== 'string' && (binary = contents)),
  });
  if (error || !binary) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
  return binary;
}

/** Compiling takes seconds, so the result is kept under a hash of all that goes into it. */
async function cachedCompile(entry: string, sources: string[], cache: string): Promise<Uint8Array> {
  const hash = createHash('sha256').update(compile.toString() + FLAGS.join());
  for (const file of [...sources, require.resolve('assemblyscript/package.json')]) hash.update(readFileSync(file));
  const file = join(cache, `${hash.digest('hex').slice(0, 24)}.b64`);
  try {
    return Buffer.from(readFileSync(file, 'utf8'), 'base64');
  } catch {
    const binary = await compile(entry);
    mkdirSync(cache, { recursive: true });
    writeFileSync(file, Buffer.from(binary).toString('base64'));
    return binary;
  }
}

/**
 * `import text from './x.bin?base64'` embeds a file, and `'./kernel/index.ts?base64'` embeds that folder compiled from
 * AssemblyScript. Embedded bytes load alike in Node, in a worker and in any bundler.
 */
export function assembly(cache: string): Plugin {
  return {
    name: 'spinneret:assembly',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('?base64')) return undefined;
      const file = id.slice(0, -'?base64'.length);
      const isSource = file.endsWith('.ts');
      const sources = isSource ? readdirSync(dirname(file)).map((name) => join(dirname(file), name)) : [file];
      sources.forEach((source) => this.addWatchFile(source));
      const bytes = isSource ? await cachedCompile(file, sources, cache) : readFileSync(file);
      return `export default '${Buffer.from(bytes).toString('base64')}';`;
    },
  };
}
