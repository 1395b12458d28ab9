// All that the build makes from the shipped lessons. It is made as this module loads, because Vite's module runner
// closes afterwards, and Shiki could then import no grammar.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isLesson, slugOf } from '../lessons/content-names';
import { compileLessons, entryOf } from '../lessons/compile';
import { readLesson } from '../lessons/lesson';
import { GLOSSARY } from '../lessons/plugins/glossary';
import { textIn } from './sources';

const LESSONS = fileURLToPath(new URL('../../lessons', import.meta.url));
const REPLAYS = fileURLToPath(new URL('../../replays', import.meta.url));

export const sources = readdirSync(LESSONS)
  .filter(isLesson)
  .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  .map((name) => join(LESSONS, name));

// Its first heading is its title.
const [, ...words] = sources.flatMap((file) =>
  slugOf(file) === GLOSSARY ? readLesson(file, textIn(file)).headings : [],
);
const lessons = sources.map((file) => readLesson(file, textIn(file), new Map(), words));
const headings = JSON.stringify(lessons.map((lesson) => [lesson.slug, lesson.headings]));
const replays = JSON.stringify(readdirSync(REPLAYS).map(slugOf));

/** The code of each module that `course-modules.d.ts` declares. */
export const modules: Readonly<Record<string, string>> = {
  'virtual:course': `export const COURSE = ${JSON.stringify(lessons.map(entryOf))};`,
  'virtual:course-link-targets': `export const SHIPPED = { lessons: new Map(${headings}), replays: new Set(${replays}) };`,
};

/** The text of each compiled lesson, by its path in the site. */
export const files = new Map(
  (await compileLessons(lessons)).map((lesson) => [`lessons/${lesson.slug}.json`, JSON.stringify(lesson)]),
);
