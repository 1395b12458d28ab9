import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { engineModules } from './engine-modules.ts';
import { digestOf, sourcesOf } from './sources.ts';

const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--uncheckedBehavior', 'always'];
const require = createRequire(import.meta.url);

async function compile(entry: string): Promise<Uint8Array> {
  const [asc, { default: binaryen }] = await Promise.all([
    import('assemblyscript/asc'),
    import('assemblyscript/binaryen'),
  ]);
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main([entry, '--outFile', 'kernel.wasm', '--debug', ...FLAGS], {
    writeFile: (_name, contents) => {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
  // V8 does not inline WebAssembly calls. The compiler inlines only the smallest, and overrides any setting made before it.
  const kernel = binaryen.readBinary(binary);
  const { SIMD128, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt, MutableGlobals } = binaryen.Features;
  kernel.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt | MutableGlobals);
  // At 700 it is 2% faster, but V8 takes 20 MB more and a tenth of a second longer to compile it.
  binaryen.setAlwaysInlineMaxSize(500);
  kernel.runPasses(['inlining-optimizing']);
  return kernel.emitBinary();
}

/** Compiling takes seconds, so the result is kept under a digest of all that goes into it. */
async function cachedCompile(entry: string, sources: string[], cache: string): Promise<string> {
  const inputs = [...sources, require.resolve('assemblyscript/package.json')].map((file) => readFileSync(file));
  const file = join(cache, `${digestOf([compile.toString(), ...FLAGS, ...inputs], 24)}.b64`);
  if (existsSync(file)) return readFileSync(file, 'utf8');
  const base64 = Buffer.from(await compile(entry)).toString('base64');
  mkdirSync(cache, { recursive: true });
  writeFileSync(file, base64);
  return base64;
}

/**
 * `import text from './kernel/index.ts?base64'` embeds that AssemblyScript, compiled. Embedded bytes load alike in Node,
 * in a worker and in any bundler.
 */
function compiledKernels(cache: string): Plugin {
  return {
    name: 'spinneret:assembly',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.ts?base64')) return undefined;
      const entry = id.slice(0, -'?base64'.length);
      const sources = sourcesOf(entry);
      for (const source of sources) this.addWatchFile(source);
      return `export default '${await cachedCompile(entry, sources, cache)}';`;
    },
  };
}

/** All that the engine needs from the build: its kernels, its networks and its digest. */
export const assembly = (cache: string): Plugin[] => [compiledKernels(cache), engineModules()];
