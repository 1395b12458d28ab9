// The manifest names all generated data, and says what each was made from.
import { readFileSync } from 'node:fs';

export const MANIFEST_FILE = 'generated.json';

export interface Generated {
  /** Paths with spaces between, in which `*` stands for any part of a name. */
  readonly files: string;
  /** What follows `npm run research --`. */
  readonly command: string;
  /** What a person does after the command, if it does not write the files itself. */
  readonly byHand?: string;
  /** The digest that each input had when the files were made. */
  readonly inputs: Readonly<Record<string, string>>;
  /** Why the files are known to be stale. */
  readonly stale?: string;
}

export type Manifest = Record<string, Generated>;
type DigestOf = (input: string) => string;

export const readManifest = (): Manifest => JSON.parse(readFileSync(MANIFEST_FILE, 'utf8')) as Manifest;

export const changedInputs = ({ inputs }: Generated, digestOf: DigestOf): string[] =>
  Object.keys(inputs).filter((input) => inputs[input] !== digestOf(input));

/** Why the manifest is wrong about some data, if it is. */
export function faultOf(name: string, data: Generated, digestOf: DigestOf): string | undefined {
  const changed = changedInputs(data, digestOf);
  if (changed.length === 0) return data.stale && `${name} is no longer stale: run "manifest made ${name}"`;
  if (data.stale) return undefined;
  return `${name} is stale (${changed.join(', ')}): run "${data.command}", or "manifest stale ${name} --why REASON"`;
}

/** The entry after its files have been made again, for these variants or, with none, for all. */
export function remade(data: Generated, variants: readonly string[], digestOf: DigestOf): Generated {
  const isRemade = (input: string): boolean => variants.length === 0 || variants.includes(input.split(' ')[1]);
  const inputs = Object.entries(data.inputs).map(([input, old]) => [input, isRemade(input) ? digestOf(input) : old]);
  const fresh = { ...data, inputs: Object.fromEntries(inputs) };
  return { ...fresh, stale: changedInputs(fresh, digestOf).length > 0 ? data.stale : undefined };
}

/** The names of the data that a command writes. One without `--only` writes all its parts. */
export const writtenBy = (manifest: Manifest, command: string): string[] =>
  Object.keys(manifest).filter(
    (name) => !manifest[name].byHand && `${manifest[name].command} `.startsWith(`${command} `),
  );
