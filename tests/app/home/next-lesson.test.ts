import { expect, it } from 'vitest';
import { nextLesson } from '../../../src/app/pages/home/next-lesson';

const course = ['ab', 'cd', 'ef'].map((keys) => ({ slug: keys, exercises: [...keys] }));

it.each([
  ['', 'ab'],
  ['ab', 'cd'],
  ['c', 'cd'],
  ['cd', 'ef'],
  ['cdef', 'ab'],
  ['abcdef', undefined],
])('with "%s" solved, the next lesson is %s', (solved, slug) => {
  expect(nextLesson(course, (key) => solved.includes(key))?.slug).toBe(slug);
});
