// Finds and names the source that a module is made of.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { decode } from '../formats/decode.ts';

/** A relative import that is there at run time, with no extension or query. */
const IMPORT = /^(?:import|export) (?!type )[^;]*?from '(\.[^'?]*?)(?:\.ts)?(?:\?\w+)?';/gm;
const COMMENT = /\/\*[^]*?\*\/|^\s*\/\/.*/gm;

/** A file's text. One that is not UTF-8 stops the build. */
export function textIn(file: string): string {
  try {
    return decode(readFileSync(file));
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

/** A TypeScript file, and every one that it imports, however indirectly. */
export function sourcesOf(entry: string): string[] {
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, path] of textIn(file).matchAll(IMPORT)) {
      const imported = resolve(dirname(file), `${path}.ts`);
      if (existsSync(imported)) files.add(imported);
    }
  }
  return [...files];
}

/** A file's code, less the comments and spacing that cannot change what it does. */
export const codeIn = (file: string): string => textIn(file).replace(COMMENT, '').replace(/\s+/g, ' ');

export function digestOf(pieces: readonly (string | Uint8Array)[], digits: number): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return hash.digest('hex').slice(0, digits);
}
