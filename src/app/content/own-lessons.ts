import { SHIPPED } from 'virtual:course-link-targets';
import { type FileFinding, type ContentFault, unsoundSolutions } from '../../lessons/content-faults';
import { type CompiledLesson, compileLessons, type CourseEntry, entryOf } from '../../lessons/compile';
import { readFolder, type TextFile } from '../../lessons/folder';
import { analyse } from '../practice/analyse';

export interface OwnLesson {
  readonly entry: CourseEntry;
  /** Undefined if the file could not be read at all. */
  readonly compiled?: CompiledLesson;
  readonly findings: readonly FileFinding[];
}

const inFile = (path: string, findings: readonly ContentFault[]): FileFinding[] =>
  findings.map((finding) => ({ ...finding, path }));

/** Yields the lessons as soon as they are read, and again once the engine has judged their `best` goals. */
export async function* readOwnLessons(files: readonly TextFile[]): AsyncGenerator<OwnLesson[]> {
  const read = readFolder(files, SHIPPED);
  const compiled = await compileLessons(read.flatMap(({ lesson }) => lesson ?? []));
  const lessons = read.map(({ path, slug, lesson, findings }) => ({
    entry: lesson ? entryOf(lesson) : { slug, title: slug, summary: '', exercises: [] },
    compiled: compiled.find((other) => other.slug === slug),
    findings: inFile(path, findings),
  }));
  yield lessons;

  // A browser that cannot run the engine still shows every other fault.
  const unsound = await Promise.all(
    read.map(({ lesson }) => (lesson ? unsoundSolutions(lesson, analyse).catch(() => []) : [])),
  );
  yield lessons.map((own, at) => ({ ...own, findings: [...own.findings, ...inFile(read[at].path, unsound[at])] }));
}
