// Finding files, and reading the games in them. A fault of the file system is bad input, like any other:
// it is named, and the rest go on.
import { createReadStream, type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, SpinneretError } from '../base/error';
import { readAnything } from '../formats/import';
import { checkSize, LIMITS } from '../formats/limits';
import type { Reading } from '../formats/reading';
import type { Game } from '../game/tree';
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

/** A file's bytes, or standard input's for `-`. Undefined once a fault is reported. */
export async function readBytes(file: string): Promise<Uint8Array | undefined> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += piece.length;
      checkSize(size, LIMITS.fileBytes, 'The file');
      pieces.push(piece);
    }
    return Buffer.concat(pieces);
  } catch (error) {
    complain(file, asInputError(error));
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Hears of a folder or a file that a walk had to leave out. */
export type SkipListener = (path: string, cause: SpinneretError) => void;

function entriesOf(folder: string, onSkip?: SkipListener): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  } catch (error) {
    const cause = asInputError(error);
    onSkip?.(folder, cause);
    return [];
  }
}

/** The matching files in a folder and those below it, by name. Links and hidden files are passed over. */
export function filesIn(folder: string, pattern: RegExp, onSkip?: SkipListener): string[] {
  return entriesOf(folder, onSkip).flatMap((entry) => {
    const path = join(folder, entry.name);
    const isWanted = entry.isDirectory() || (entry.isFile() && pattern.test(entry.name));
    if (!isWanted) return [];
    // Node puts U+FFFD in place of the bytes that it cannot read, so the name that it gives leads nowhere.
    if (entry.name.includes('\uFFFD') && !existsSync(path)) {
      onSkip?.(path, new SpinneretError('file', 'This name is not UTF-8, so it cannot be opened: rename it'));
      return [];
    }
    return entry.isDirectory() ? filesIn(path, pattern, onSkip) : [path];
  });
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

export interface GameInFile {
  readonly game: Game;
  /** They have been printed already, and are here to go into a JSON reply. */
  readonly warnings: readonly string[];
}

function reported(file: string, { game, error, warnings }: Reading): GameInFile | undefined {
  for (const warning of warnings) warn(file, warning);
  if (!error) return { game, warnings };
  complain(file, error);
  return undefined;
}

/** Each good game of a file. Bad ones are reported, and do not stop the rest. */
export async function* readingsIn(file: string): AsyncGenerator<GameInFile> {
  const bytes = await readBytes(file);
  if (!bytes) return;
  for (const reading of readAnything(bytes)) {
    const found = reported(file, reading);
    if (found) yield found;
  }
}

export async function* gamesIn(file: string): AsyncGenerator<Game> {
  for await (const { game } of readingsIn(file)) yield game;
}

/** Runs a command on a file's first game, and reports bad input against that file. */
export async function withFirstGame(
  file: string,
  work: (game: Game, warnings: readonly string[]) => void,
): Promise<void> {
  const bytes = await readBytes(file);
  if (!bytes) return;
  const [reading] = readAnything(bytes);
  const found = reported(file, reading);
  const error = found && attempt(() => work(found.game, found.warnings));
  if (error) complain(file, error);
}
