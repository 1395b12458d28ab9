import { expect, it } from 'vitest';
import { nextThing } from '../../../src/app/pages/home/next-thing';

const NOW = 1e12;
const hoursAgo = (hours) => NOW - hours * 3_600_000;
const lesson = { slug: 'count', title: 'The count' };
const followed = { moves: 4 };
const game = (hours, canGoOn) => ({ id: 'g', title: 'Deal 1', moves: 9, updated: hoursAgo(hours), canGoOn });

it.each([
  ['the next lesson', { lesson }, '/learn/count'],
  ['a game in progress', { lesson, latest: game(1, true) }, '/play?id=g'],
  ['the review of a game that is over', { lesson, latest: game(1, false) }, '/review?id=g'],
  ['no second review', { lesson, latest: game(2, false), visits: { '/review': hoursAgo(1) } }, '/learn/count'],
  ['no game that was left last week', { lesson, latest: game(170, true) }, '/learn/count'],
  ['a followed game', { lesson, followed, latest: game(2, true), visits: { '/follow': hoursAgo(1) } }, '/follow'],
  ['the later of two games', { followed, latest: game(1, true), visits: { '/follow': hoursAgo(2) } }, '/play?id=g'],
  ['puzzles after the course', {}, '/train'],
  ['the player’s own game after the puzzles', { lastPuzzle: hoursAgo(1) }, '/play?variant=tarantula'],
])('offers %s', (_, done, to) => {
  expect(nextThing({ variant: 'tarantula', visits: {}, lastPuzzle: 0, ...done }, NOW).to).toBe(to);
});
