import { SHIPPED } from 'virtual:course-link-targets';
import { onceEach } from '../../base/once-each';
import { type FileFinding, type ContentFault, unsoundSolutions } from '../../lessons/content-faults';
import { type CompiledLesson, compileLessons, type CourseEntry, entryOf } from '../../lessons/compile';
import { isLesson } from '../../lessons/content-names';
import { addressesAmong, readFolder, rememberingReader, type TextFile } from '../../lessons/folder';
import type { Lesson } from '../../lessons/lesson-types';
import { analyse } from '../practice/analyse';
import { mapInSlices } from '../ui/in-slices';

export interface OwnLesson {
  readonly entry: CourseEntry;
  /** Undefined if the file could not be read at all. */
  readonly compiled?: CompiledLesson;
  readonly findings: readonly FileFinding[];
}

const inFile = (path: string, findings: readonly ContentFault[]): FileFinding[] =>
  findings.map((finding) => ({ ...finding, path }));

// Each of these does its work again only for a lesson that has been saved.
const readFile = rememberingReader();
const entryFor = onceEach(entryOf);
// A browser that cannot run the engine still shows every other fault.
const unsoundIn = onceEach((lesson: Lesson) => unsoundSolutions(lesson, analyse).catch(() => []));

/** Yields the lessons as soon as they are read, and again once the engine has judged their `best` goals. */
export async function* readOwnLessons(files: readonly TextFile[], isStale: () => boolean): AsyncGenerator<OwnLesson[]> {
  // Hundreds of lessons take seconds, so they are first read into the reader's memory, a few at a time.
  const addresses = addressesAmong(files);
  const lessonFiles = files.filter(({ path }) => isLesson(path));
  await mapInSlices(lessonFiles, (file) => isStale() || readFile(file, addresses));
  if (isStale()) return;
  const read = readFolder(files, SHIPPED, readFile);
  const compiled = await compileLessons(read.flatMap(({ lesson }) => lesson ?? []));
  const bySlug = new Map(compiled.map((lesson) => [lesson.slug, lesson]));
  const lessons = read.map(({ path, slug, lesson, findings }) => ({
    entry: lesson ? entryFor(lesson) : { slug, title: slug, summary: '', exercises: [] },
    compiled: bySlug.get(slug),
    findings: inFile(path, findings),
  }));
  yield lessons;

  const unsound = await Promise.all(read.map(({ lesson }) => (lesson ? unsoundIn(lesson) : [])));
  yield lessons.map((own, at) => ({ ...own, findings: [...own.findings, ...inFile(read[at].path, unsound[at])] }));
}
