// A teacher's folder as the app is given it: the text of each lesson and replay, and what is wrong with the rest.
import { readFileSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { decode } from '../formats/decode';
import { readAnything } from '../formats/import';
import { checkSize, LIMITS } from '../formats/limits';
import { writeLog } from '../formats/write';
import { isLesson } from '../lessons/content-names';
import { type FileFinding, type ContentFault, findingOf, findingsInLog } from '../lessons/content-faults';
import type { TextFile } from '../lessons/folder';
import { asInputError, filesIn, GAME_FILE, LESSON_FILE } from './input-files';

const SERVED = new RegExp(`${LESSON_FILE.source}|${GAME_FILE.source}`, 'i');
/** One save can be several changes in a row. */
const SETTLE_MS = 80;

export const pathWithin = (folder: string, file: string): string => relative(folder, file).split(sep).join('/');

/** The page finds a lesson's faults itself. A save from another program goes as a log, and other JSON is left out. */
function readServed(file: string): { text?: string; findings: ContentFault[] } {
  checkSize(statSync(file).size, LIMITS.fileBytes, 'The file');
  const bytes = readFileSync(file);
  if (isLesson(file)) return { text: decode(bytes), findings: [] };
  if (/\.spider$/i.test(file))
    return { text: decode(bytes), findings: [...readAnything(bytes)].flatMap(findingsInLog) };
  const [{ game }] = readAnything(bytes);
  return { text: game && writeLog(game), findings: [] };
}

/** A file or a subfolder that cannot be read is named, and the rest are served. */
export function folderContent(folder: string): { files: TextFile[]; findings?: FileFinding[] } {
  const files: TextFile[] = [];
  const findings: FileFinding[] = [];
  const note = (file: string, finding: ContentFault): void => {
    findings.push({ ...finding, path: pathWithin(folder, file) || '.' });
  };
  for (const file of filesIn(folder, SERVED, (skipped, cause) => note(skipped, findingOf(cause)))) {
    try {
      const read = readServed(file);
      if (read.text !== undefined) files.push({ path: pathWithin(folder, file), text: read.text });
      for (const finding of read.findings) note(file, finding);
    } catch (error) {
      note(file, findingOf(asInputError(error)));
    }
  }
  return findings.length > 0 ? { files, findings } : { files };
}

/** Calls `changed` after each save, however the editor makes it. Resolves once the whole folder is being watched. */
export async function watchFolder(folder: string, changed: () => void): Promise<FSWatcher> {
  const isPassedOver = (file: string): boolean => /(^|\/)(\.[^./]|node_modules)/.test(pathWithin(folder, file));
  const watcher = watch(folder, { ignoreInitial: true, ignored: isPassedOver });
  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLE_MS);
  });
  // What cannot be watched cannot be read either, and `folderContent` names it.
  watcher.on('error', () => undefined);
  await new Promise<void>((ready) => watcher.once('ready', ready));
  return watcher;
}
