import { expect, it } from 'vitest';
import { nextLesson, pathFor } from '../../src/lessons/path';

const course = [
  { slug: 'rules', exercises: ['r'], start: 'beginner' },
  ...['ab', 'cd', 'ef'].map((keys) => ({ slug: keys, exercises: [...keys], players: 'all' })),
  { slug: 'two', exercises: ['t'], players: 'spider-2' },
  { slug: 'small', exercises: ['s'], players: 'spiderette' },
  { slug: 'further', exercises: ['x'] },
];

it.each([
  [{ variant: 'spider' }, 'ab cd ef'],
  [{ variant: 'spider', knowsRules: false }, 'rules ab cd ef'],
  [{ variant: 'spider-1', knowsRules: true }, 'ab cd ef two'],
  [{ variant: 'will-o-the-wisp', knowsRules: true }, 'ab cd ef small'],
])('the path for %o is %s', (learner, slugs) => {
  expect(pathFor(course, learner).map(({ slug }) => slug)).toEqual(slugs.split(' '));
});

it.each([
  ['', 'ab'],
  ['x', 'ab'],
  ['ab', 'cd'],
  ['c', 'cd'],
  ['cd', 'ef'],
  ['cdef', 'ab'],
  ['abcdef', undefined],
])('with "%s" solved, the next lesson is %s', (solved, slug) => {
  expect(nextLesson(course, { variant: 'spider' }, (key) => solved.includes(key))?.slug).toBe(slug);
});
