import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../game/tree';
import { readAnything } from '../formats/import';
import { checkSize, LIMITS } from '../formats/limits';
import { SpinneretError } from '../base/error';
import { complain } from './output';

export const LESSON_FILE = /\.(md|markdown)$/i;
export const GAME_FILE = /\.(spider|pso|kpat|json)$/i;

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'There is no such file or folder',
  EISDIR: 'This is a folder, not a file',
  ENOTDIR: 'There is no such file or folder',
  EACCES: 'Permission is denied',
};

/** A failure of the file system as bad input. Any other error is thrown on. */
export function asInputError(error: unknown): SpinneretError {
  if (error instanceof SpinneretError) return error;
  if (error instanceof Error && 'syscall' in error && 'code' in error)
    return new SpinneretError('file', CAUSES[String(error.code)] ?? error.message);
  throw error;
}

/** A file's bytes, or standard input's for `-`. Undefined once a fault is reported. */
export async function readBytes(file: string): Promise<Uint8Array | undefined> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      checkSize((size += piece.length), LIMITS.fileBytes, 'The file');
      pieces.push(piece);
    }
    return Buffer.concat(pieces);
  } catch (error) {
    return void complain(file, asInputError(error));
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The matching files in a folder and those below it, by name. Links and hidden files are passed over. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesIn(path, pattern);
      return entry.isFile() && pattern.test(entry.name) ? [path] : [];
    });
}

export function expand(paths: readonly string[], pattern: RegExp): string[] {
  return paths.flatMap((path) => {
    const files = isFolder(path) ? filesIn(path, pattern) : [path];
    if (files.length === 0) complain(path, { message: 'This folder holds nothing that Spinneret reads' });
    return files;
  });
}

/** Each good game of a file. Bad ones are reported, and do not stop the rest. */
export async function* gamesIn(file: string): AsyncGenerator<Game> {
  const bytes = await readBytes(file);
  for (const reading of bytes ? readAnything(bytes) : []) {
    if (reading.error) complain(file, reading.error);
    else yield reading.game;
  }
}

/** Runs a command on a file's first game, and reports bad input against that file. */
export async function withFirstGame(file: string, work: (game: Game) => void): Promise<void> {
  const bytes = await readBytes(file);
  const [reading] = bytes ? readAnything(bytes) : [];
  try {
    if (reading?.error) complain(file, reading.error);
    else if (reading) work(reading.game);
  } catch (error) {
    complain(file, asInputError(error));
  }
}
