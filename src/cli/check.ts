import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SHIPPED } from 'virtual:course-link-targets';
import { Command } from 'commander';
import { judgeAnswer } from '../api/answer';
import { counted } from '../base/english';
import { sum } from '../base/numbers';
import { isLesson } from '../lessons/content-names';
import { type ContentFault, findingsInLog, unsoundSolutions } from '../lessons/content-faults';
import { type FolderLesson, readFolder, type TextFile } from '../lessons/folder';
import { expand, isFolder, readingsIn, readText, reporting } from './input-files';
import { complain, print, warn } from './output';
import { pathWithin } from './served-folder';

const CONTENT = /\.(md|markdown|spider)$/i;

/** `file` is its path as the user would type it, and `path` as links and addresses know it. */
interface Source extends TextFile {
  readonly file: string;
}

function report(file: string, findings: readonly ContentFault[]): void {
  for (const finding of findings) {
    if (finding.isWarning) warn(finding.line ? `${file}:${finding.line}` : file, finding.message);
    else complain(file, finding);
  }
}

/** Only a lesson's text is needed: of a replay, a link needs only to know that it is there. */
async function readSources(files: readonly string[], root: string): Promise<Source[]> {
  const sources: Source[] = [];
  for (const file of files) {
    const text = isLesson(file) ? await reporting(file, () => readText(file)) : '';
    if (text !== undefined) sources.push({ file, path: pathWithin(root, file), text });
  }
  return sources;
}

/** The files that these lessons link to by their paths. */
function linkedFiles(lessons: readonly FolderLesson[], root: string): string[] {
  const linked = lessons.flatMap(({ path, lesson }) =>
    (lesson?.links ?? []).map(({ href }) => join(root, dirname(path), href.split('#')[0])),
  );
  return [...new Set(linked)].filter((file) => CONTENT.test(file) && existsSync(file));
}

/** Reads the lessons with any others that they link to, which are not themselves checked. */
async function readWithLinked(sources: readonly Source[], root: string): Promise<FolderLesson[]> {
  const lessons = readFolder(sources, SHIPPED);
  const isChecked = (file: string): boolean => sources.some(({ path }) => path === pathWithin(root, file));
  const others = linkedFiles(lessons, root).filter((file) => !isChecked(file));
  if (others.length === 0) return lessons;
  return readFolder([...sources, ...(await readSources(others, root))], SHIPPED).slice(0, lessons.length);
}

async function checkLessons(sources: readonly Source[], root: string): Promise<FolderLesson[]> {
  const lessons = await readWithLinked(sources, root);
  for (const { path, lesson, findings } of lessons) {
    const file = sources.find((source) => source.path === path)?.file ?? path;
    report(file, findings);
    if (lesson) report(file, await unsoundSolutions(lesson, judgeAnswer));
  }
  return lessons;
}

async function run(paths: string[]): Promise<void> {
  // Addresses are given as `serve` would give them for the first folder.
  const root = paths.find(isFolder) ?? '.';
  const files = [...new Map(expand(paths, CONTENT).map((file) => [pathWithin(root, file), file])).values()];
  const lessons = await checkLessons(await readSources(files, root), root);
  let games = 0;
  for (const file of files.filter((path) => !isLesson(path))) {
    for (const reading of await readingsIn(file)) {
      games++;
      report(file, findingsInLog(reading));
    }
  }
  if (process.exitCode) return;

  const boards = counted(sum(lessons.map(({ lesson }) => lesson?.boards.length ?? 0)), 'board');
  print(`All is well: ${counted(lessons.length, 'lesson')} with ${boards}, and ${counted(games, 'game')}.`);
}

export const check = new Command('check')
  .description('prove that boards parse, lines are legal, exercises can be solved and links resolve')
  .argument('<paths...>', 'lessons, logs or folders')
  .action(run);
