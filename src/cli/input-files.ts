// Finding files, and reading the games in them. A fault of the file system is bad input, like any other:
// it is named, and the rest go on.
import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SpinneretError } from '../base/error';
import { decode } from '../formats/decode';
import { readAnything } from '../formats/import';
import { isPicture, isRecording } from '../formats/import/picture';
import { checkSize, LIMITS } from '../formats/limits';
import type { Reading } from '../formats/reading';
import type { Game } from '../game/tree';
import type { VariantId } from '../rules/variant';
import { complain, warn } from './output';

export const LESSON_FILE = /\.(md|markdown)$/i;
/** `savedstate.xml` is KPat's autosave. */
export const GAME_FILE = /\.(spider|pso|kpat|json)$|savedstate\.xml$/i;

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'There is no such file or folder',
  EISDIR: 'This is a folder, not a file',
  ENOTDIR: 'A file stands where this path needs a folder',
  EACCES: 'Permission is denied',
  EEXIST: 'A file stands where this path needs a folder',
  EROFS: 'This disk cannot be written to',
  ENOSPC: 'The disk is full',
};

/** A failure of the file system as bad input. Any other error is thrown on. */
export function asInputError(error: unknown): SpinneretError {
  if (error instanceof SpinneretError) return error;
  if (error instanceof Error && 'syscall' in error && 'code' in error)
    return new SpinneretError('file', CAUSES[String(error.code)] ?? error.message);
  throw error;
}

/** Runs `work`, and reports bad input against this file. Undefined once it has. */
export async function reporting<T>(file: string, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    complain(file, asInputError(error));
    return undefined;
  }
}

const piecesOf = (file: string): AsyncIterable<Buffer> => (file === '-' ? process.stdin : createReadStream(file));

async function joined(pieces: AsyncIterable<Buffer>, limit: number = LIMITS.fileBytes): Promise<Uint8Array> {
  const all: Buffer[] = [];
  let size = 0;
  for await (const piece of pieces) {
    size += piece.length;
    all.push(piece);
    checkSize(size, isPicture(all[0]) ? LIMITS.pictureBytes : limit, 'The file');
  }
  return Buffer.concat(all);
}

/** A file's text, or standard input's for `-`. */
export const readText = async (file: string, limit?: number): Promise<string> =>
  decode(await joined(piecesOf(file), limit));

async function readFile(file: string, variant?: VariantId): Promise<Iterable<Reading>> {
  const rest = piecesOf(file)[Symbol.asyncIterator]();
  const first = await rest.next();
  async function* pieces(): AsyncGenerator<Buffer> {
    if (!first.done) yield first.value;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  // Only pictures and recordings need a decoder and the networks, which are slow to load.
  if (!first.done && isRecording(first.value))
    return (await import('./recording-file')).readingsInRecording(file, pieces(), variant);
  const bytes = await joined(pieces());
  return readAnything(isPicture(bytes) ? await (await import('./picture-file')).logOfPicture(bytes, variant) : bytes);
}

/** Each game of a file, with its faults. One that cannot be opened is reported, and has none. */
export const readingsIn = async (file: string, variantSeen?: VariantId): Promise<Iterable<Reading>> =>
  (await reporting(file, () => readFile(file, variantSeen))) ?? [];

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Hears of a folder or a file that a walk had to leave out. */
type SkipListener = (path: string, cause: SpinneretError) => void;

/** The matching files in a folder and those below it, by name. Links and hidden files are passed over. */
export function filesIn(folder: string, pattern: RegExp, onSkip: SkipListener): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .filter((entry) => entry.isDirectory() || (entry.isFile() && pattern.test(entry.name)))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        // Node puts U+FFFD in place of the bytes that it cannot read, so the name that it gives leads nowhere.
        if (!entry.name.includes('\uFFFD') || existsSync(path))
          return entry.isDirectory() ? filesIn(path, pattern, onSkip) : path;
        onSkip(path, new SpinneretError('file', 'This name is not UTF-8, so it cannot be opened: rename it'));
        return [];
      });
  } catch (error) {
    onSkip(folder, asInputError(error));
    return [];
  }
}

function filesOrComplaint(folder: string, pattern: RegExp): string[] {
  let skipped = 0;
  const files = filesIn(folder, pattern, (path, cause) => {
    skipped++;
    complain(path, cause);
  });
  if (files.length + skipped === 0) complain(folder, { message: 'This folder holds nothing that Spinneret reads' });
  return files;
}

/** The files that a command was given, with each folder replaced by the matching files in it. */
export const expand = (paths: readonly string[], pattern: RegExp): string[] =>
  paths.flatMap((path) => (isFolder(path) ? filesOrComplaint(path, pattern) : [path]));

/** Reports a reading's warnings and its fault. Gives its game if it is sound. */
export function soundGame(file: string, { game, error, warnings }: Reading): Game | undefined {
  for (const warning of warnings) warn(file, warning);
  if (error) complain(file, error);
  return error ? undefined : game;
}
