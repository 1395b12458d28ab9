// A teacher's files, read together, since a lesson's address and its links depend on the files around it.
import { attempt, SpinneretError } from '../base/error';
import { onceEach } from '../base/once-each';
import { type Addresses, addressesOf, isLesson, slugOf } from './content-names';
import { type Catalogue, type ContentFault, findingOf, problemsOf, warningsOf } from './content-faults';
import { readLesson } from './lesson';
import type { Lesson } from './lesson-types';

export interface TextFile {
  /** With `/` between folders. */
  readonly path: string;
  readonly text: string;
}

/** One lesson file. It has no lesson if it could not be read at all. */
export interface FolderLesson {
  readonly path: string;
  readonly slug: string;
  readonly lesson?: Lesson;
  readonly findings: readonly ContentFault[];
}

function readOne({ path, text }: TextFile, addresses: Addresses): FolderLesson {
  const slug = addresses.get(path) ?? path;
  const lesson = attempt(() => readLesson(path, text, addresses));
  if (lesson instanceof SpinneretError) return { path, slug, findings: [findingOf(lesson)] };
  return { path, slug, lesson, findings: warningsOf(lesson) };
}

function renamed({ path, slug }: FolderLesson, bySlug: ReadonlyMap<string, string>): ContentFault[] {
  const namesake = bySlug.get(slugOf(path));
  const message = `${namesake} has the address "${slugOf(path)}" already, so this lesson has "${slug}".`;
  return namesake && namesake !== path ? [{ message, isWarning: true }] : [];
}

/** Gives the same lesson for a file again, until it is saved or an address changes. So a save costs one lesson. */
export function rememberingReader(): typeof readOne {
  const kept = new Map<string, { text: string; read: FolderLesson }>();
  const textOf = onceEach((addresses: Addresses) => JSON.stringify([...addresses]));
  let known = '';
  return (file, addresses) => {
    if (textOf(addresses) !== known) kept.clear();
    known = textOf(addresses);
    const earlier = kept.get(file.path);
    const read = earlier?.text === file.text ? earlier.read : readOne(file, addresses);
    kept.set(file.path, { text: file.text, read });
    return read;
  };
}

const replaysAmong = (files: readonly TextFile[]): Addresses =>
  addressesOf(files.map(({ path }) => path).filter((path) => !isLesson(path)));

/** A lesson and a replay may have the same address. */
export const addressesAmong = (files: readonly TextFile[]): Addresses =>
  new Map([...addressesOf(files.map(({ path }) => path).filter(isLesson)), ...replaysAmong(files)]);

/** Reads the lessons among these files. Their links may lead to each other, to the replays, and to what is `shipped`. */
export function readFolder(files: readonly TextFile[], shipped: Catalogue, readFile = readOne): FolderLesson[] {
  const addresses = addressesAmong(files);
  const read = files.filter(({ path }) => isLesson(path)).map((file) => readFile(file, addresses));
  const catalogue: Catalogue = {
    lessons: new Map([...shipped.lessons, ...read.map(({ slug, lesson }) => [slug, lesson?.headings ?? []] as const)]),
    replays: new Set([...shipped.replays, ...replaysAmong(files).values()]),
  };
  const bySlug = new Map(read.map(({ slug, path }) => [slug, path]));
  return read.map((one) => {
    const faults = one.lesson ? problemsOf(one.lesson, catalogue).map(findingOf) : [];
    return { ...one, findings: [...faults, ...one.findings, ...renamed(one, bySlug)] };
  });
}
