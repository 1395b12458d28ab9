// All that the build makes from the shipped lessons.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isLesson, slugOf } from '../lessons/address';
import { compileLessons, entryOf } from '../lessons/compile';
import { readLesson } from '../lessons/lesson';

export interface BuiltCourse {
  /** The files that it was made from. */
  readonly sources: readonly string[];
  /** The code of each module that `course-modules.d.ts` declares. */
  readonly modules: Readonly<Record<string, string>>;
  /** The text of each compiled lesson, by its path in the site. */
  files(): Promise<Map<string, string>>;
}

export function buildCourse(project: string): BuiltCourse {
  const sources = readdirSync(join(project, 'lessons'))
    .filter(isLesson)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => join(project, 'lessons', name));
  const lessons = sources.map((file) => readLesson(file, readFileSync(file, 'utf8')));
  const headings = JSON.stringify(lessons.map((lesson) => [lesson.slug, lesson.headings]));
  const replays = JSON.stringify(readdirSync(join(project, 'replays')).map(slugOf));
  return {
    sources,
    modules: {
      'virtual:course': `export const COURSE = ${JSON.stringify(lessons.map(entryOf))};`,
      'virtual:course-link-targets': `export const SHIPPED = { lessons: new Map(${headings}), replays: new Set(${replays}) };`,
    },
    async files() {
      const compiled = await compileLessons(lessons);
      return new Map(compiled.map((lesson) => [`lessons/${lesson.slug}.json`, JSON.stringify(lesson)]));
    },
  };
}
