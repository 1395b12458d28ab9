// A teacher's folder as the app is given it: the text of each lesson and replay, and what is wrong with the rest.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { decode } from '../formats/decode';
import { readAnything } from '../formats/import';
import { checkSize, LIMITS } from '../formats/limits';
import { writeLog } from '../formats/write';
import { isLesson } from '../lessons/content-names';
import { type FileFinding, type ContentFault, findingOf, findingsInLog } from '../lessons/content-faults';
import type { TextFile } from '../lessons/folder';
import { asInputError, filesIn, GAME_FILE, LESSON_FILE } from './input-files';

const SERVED = new RegExp(`${LESSON_FILE.source}|${GAME_FILE.source}`, 'i');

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

/** An entity tag that changes whenever a served file is saved, added or removed. It opens no file. */
export function folderStamp(folder: string): string {
  const hash = createHash('sha256').update(resolve(folder));
  for (const file of filesIn(resolve(folder), SERVED, (skipped) => hash.update(skipped))) {
    try {
      const { size, ctimeMs, mtimeMs } = statSync(file);
      hash.update(`${file} ${size} ${ctimeMs} ${mtimeMs}`);
    } catch {
      // An editor may be replacing it. If it stays out of reach, `folderContent` names it.
    }
  }
  return `"${hash.digest('hex')}"`;
}
