import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/numbers';
import { twister } from '../../../src/base/random';
import { whenDue } from '../../../src/app/training/labels';
import * as queue from '../../../src/app/training/next-puzzle';
import { ratingHistory, ratingOf, ratingText } from '../../../src/app/training/rating';
import { noProgress, noteTry } from '../../../src/app/storage/training/progress-record';

const NOON = new Date(2027, 0, 10, 12).getTime();
const [MINUTE, DAY] = [60_000, 86_400_000];

const mined = range(0, 160).map((at) => ({
  id: `p${800 + 10 * at}`,
  difficulty: 800 + 10 * at,
  theme: at % 2 ? 'sort-suits' : 'the-safe-step',
  sight: at % 2 ? undefined : 2,
  runMoves: 3,
  variant: at % 5 ? 'spider' : 'spiderette',
}));
const own = range(0, 8).map((at) => ({
  id: `own-${at}`,
  variant: 'spider',
  why: { idea: at ? 'wrong-turn' : 'missed-step' },
}));
const difficultyOf = (id) => mined.find((entry) => entry.id === id)?.difficulty;
const next = (progress, now, pool = { mined, own: [] }) => queue.nextPuzzle(pool, progress, now, twister(BigInt(now)));
const attempt = (progress, id, right, at) => noteTry(progress, id, { at, right, difficulty: difficultyOf(id) });

describe('the spaced queue', () => {
  it('brings a miss back after a few minutes, and then at growing intervals', () => {
    const progress = noProgress();
    attempt(progress, 'p2000', false, NOON);
    expect([next(progress, NOON + MINUTE), next(progress, NOON + 4 * MINUTE)]).toEqual([
      expect.not.stringMatching('p2000'),
      'p2000',
    ]);
    const waits = range(0, 4).map(() => {
      const now = progress.drill.p2000.due;
      attempt(progress, 'p2000', true, now);
      return whenDue(progress.drill.p2000, now);
    });
    expect(waits).toEqual(['tomorrow', 'in 4 days', 'in 14 days', 'in 60 days']);
  });

  it('offers in the morning whatever it counts as due that day', () => {
    const progress = {
      ...noProgress(),
      drill: { p900: { box: 1, due: NOON + 600 * MINUTE }, gone: { box: 0, due: 0 } },
    };
    expect(queue.dueToday({ mined, own: [] }, progress, NOON)).toEqual({ repeats: 1, mistakes: 0 });
    expect(next(progress, NOON)).toBe('p900');
    expect(queue.dueToday({ mined, own: [] }, progress, NOON - DAY).repeats).toBe(0);
  });

  it('is not moved on by solving one puzzle over and over', () => {
    const progress = noProgress();
    for (const at of range(0, 5)) attempt(progress, 'p900', true, NOON + at);
    expect(progress.drill.p900).toEqual({ box: 3, due: NOON + 14 * DAY });
    expect(ratingHistory(progress.firstTries)).toHaveLength(2);
  });

  it('takes in five of the player’s own mistakes a day, and all of them when asked', () => {
    const progress = noProgress();
    const served = range(0, 6).map((at) => {
      const id = next(progress, NOON + at, { mined, own });
      attempt(progress, id, true, NOON + at);
      return id;
    });
    expect(served).toEqual(['own-0', 'own-1', 'own-2', 'own-3', 'own-4', expect.stringMatching(/^p/)]);
    expect(next(progress, NOON + 9, queue.narrowed({ mined, own }, { theme: 'own' }, 'spider', {}))).toBe('own-5');
    expect(queue.dueToday({ mined, own }, progress, NOON + DAY).mistakes).toBe(3);
    expect(ratingHistory(progress.firstTries)).toHaveLength(2);
  });
});

describe('the choice of puzzles', () => {
  const narrowed = (query, game = 'spider', drill = {}) =>
    queue.narrowed({ mined, own }, queue.choiceIn(query), game, drill);
  const sortsIn = ({ mined }) => [...new Set(mined.map(({ variant, theme }) => `${variant} ${theme}`))];

  it('is the main kind in the player’s game, and an address that it does not know changes nothing', () => {
    expect(sortsIn(narrowed({}))).toEqual(['spider the-safe-step']);
    expect(sortsIn(narrowed({}, 'spiderette'))).toEqual(['spiderette the-safe-step']);
    expect([narrowed({}).own, narrowed({}, 'spiderette').own]).toEqual([own, []]);
    expect(narrowed({ theme: 'constructor', variant: ['x'], idea: 'toString' })).toEqual(narrowed({}));
  });

  it('keeps to the theme, variant and habit of an address', () => {
    expect(narrowed({ theme: 'sort-suits', variant: 'spiderette' })).toMatchObject({ mined: { length: 16 }, own: [] });
    expect(narrowed({ theme: 'own', idea: 'missed-step' }, 'spiderette')).toEqual({ mined: [], own: [own[0]] });
    const habit = narrowed({ idea: 'missed-step' });
    expect([sortsIn(habit), habit.own]).toEqual([['spider the-safe-step'], [own[0]]]);
  });

  it('brings back a repeat of any kind or game', () => {
    const drill = { p850: { box: 0, due: 0 }, 'own-3': { box: 0, due: 1 } };
    const pool = narrowed({}, 'tarantula', drill);
    expect([...pool.mined, ...pool.own].map(({ id }) => id)).toEqual(['p850', 'own-3']);
  });

  it('loads only the lists that it needs', () => {
    const drill = { 'spider-2-7-1': { box: 0, due: 0 }, 'spiderette-7-1': { box: 3, due: NOON + DAY }, 'own-1': {} };
    expect(queue.variantsFor({}, 'tarantula', drill, NOON)).toEqual(['tarantula', 'spider-2']);
    expect(queue.variantsFor({}, 'spider-1', {}, NOON)).toEqual(['spider-2']);
    expect(queue.variantsFor({ theme: 'shuttle-blocks' }, 'spider', {}, NOON)).toEqual(['black-widow']);
  });

  it('mixes in plain turns, however easy they are beside the rating', () => {
    const pool = { mined: [...mined, { id: 'plain', difficulty: 300, runMoves: 1, sight: 1 }], own: [] };
    const plain = range(0, 600).filter((at) => next(noProgress(), NOON + at, pool) === 'plain');
    expect(plain.length / 600).toBeCloseTo(1 / 6, 1);
  });
});

describe('the rating', () => {
  it.each([1000, 1900])('finds a player who solves puzzles up to %i, and chooses near there', (skill) => {
    const progress = noProgress();
    for (const at of range(0, 30)) {
      const id = next(progress, NOON + at);
      attempt(progress, id, difficultyOf(id) <= skill, NOON + at);
    }
    expect(Math.abs(ratingOf(progress.firstTries).rating - skill)).toBeLessThan(200);
    expect(ratingText(ratingOf(progress.firstTries))).toMatch(/^\d+$/);
  });

  it('starts as a guess', () => expect(ratingText(ratingOf({}))).toBe('1200?'));
});

it('the puzzle of the day follows the player’s own date', () => {
  expect([NOON - 719 * MINUTE, NOON + 719 * MINUTE].map(queue.dayNumber)).toEqual([20270110, 20270110]);
  const week = range(20270110, 7).map((day) => queue.puzzleOfDay(mined, day).id);
  expect(new Set(week).size).toBeGreaterThan(3);
  expect(queue.puzzleOfDay(mined, 20270110).id).toBe(week[0]);
});
