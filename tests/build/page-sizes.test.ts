import { expect, it } from 'vitest';
import { sizeFaults } from '../../src/build/page-sizes';

const SITE = new Map(
  Object.entries({
    'index.html': { needs: ['index.js'] },
    'index.js': {},
    'home.js': { needs: ['index.js', 'shared.js'], pages: ['HomePage'] },
    'lesson.js': { needs: ['index.js'], pages: ['LessonPage'] },
    'shared.js': { needs: ['shared.css'] },
    'shared.css': {},
    'later.js': {},
    'lessons/a.json': {},
    'lessons/b.json': {},
    'inter.woff2': {},
  }).map(([name, file]) => [name, { needs: [], pages: [], ...file }]),
);
const overWith = (sizes) => sizeFaults(SITE, (name) => sizes[name] ?? 0).map((fault) => fault.split(':')[0]);

it('counts all that a page must load, once, and nothing that loads later', () => {
  expect(overWith({ 'index.js': 70_000, 'later.js': 900_000 })).toEqual([]);
  expect(overWith({ 'index.js': 70_000, 'shared.css': 5000 })).toEqual(['HomePage']);
});

it('counts the largest lesson for a lesson’s page, and the fonts apart', () => {
  expect(overWith({ 'lessons/a.json': 50_000, 'lessons/b.json': 50_000 })).toEqual([]);
  expect(overWith({ 'lessons/b.json': 90_000, 'inter.woff2': 80_000 })).toEqual(['LessonPage', 'The fonts']);
});
