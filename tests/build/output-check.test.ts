import { expect, it } from 'vitest';
import { outputFaults } from '../../src/build/output-check';

const faultsOf = (files) => outputFaults(new Map(Object.entries(files)));

it('fails a build with a scope id that has no styles', () => {
  const script = 'a("data-v-0123abcd"); b("data-v-4567abcd")';
  expect(faultsOf({ 'a.js': script, 'a.css': 'p[data-v-0123abcd]{} p[data-v-4567abcd]{}' })).toEqual([]);
  expect(faultsOf({ 'a.js': script, 'a.css': 'p[data-v-0123abcd]{} p[data-v-99999999]{}' })).toEqual([
    'data-v-4567abcd is in a script and in no style sheet',
  ]);
});

it('fails a build with a file that GitHub Pages would drop', () => {
  expect(faultsOf({ 'assets/_course.js': '', 'assets/a_b.js': '' })).toEqual([
    'assets/_course.js starts with "_", so GitHub Pages would drop it',
  ]);
});
