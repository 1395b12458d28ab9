// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { createPinia, setActivePinia } from 'pinia';
import { describe, expect, it } from 'vitest';
import { nextTick } from 'vue';
import { entriesOf } from '../../../src/app/training/catalogue';
import { nextPuzzle } from '../../../src/app/training/next-puzzle';
import { ratingOf } from '../../../src/app/training/rating';
import { useProgress } from '../../../src/app/storage/progress';
import { noteTry } from '../../../src/app/storage/training/progress-record';
import { exportProgress, importProgress } from '../../../src/app/storage/training/progress-transfer';
import { faultOf } from '../../support';

const KEY = 'spinneret.progress';
const RELEASED = JSON.parse(readFileSync('tests/samples/1.json', 'utf8')).local[KEY];

function browserWith(text) {
  localStorage.clear();
  if (text) localStorage.setItem(KEY, text);
  setActivePinia(createPinia());
  return useProgress();
}

describe('progress from the first release', () => {
  it('opens whole, and keeps all that it held when more is written', async () => {
    const store = browserWith(RELEASED);
    noteTry(store.progress, 'new', { at: 5, right: true, difficulty: 1000 });
    await nextTick();
    expect(JSON.parse(localStorage.getItem(KEY))).toMatchObject({ ...JSON.parse(RELEASED), firstTries: { new: {} } });
  });

  it('brings a missed drill position back first, and does not rate it', async () => {
    const id = 'spider-2000004-23';
    const { progress } = browserWith(JSON.stringify({ format: 1, solved: [], drill: { [id]: { box: 0, due: 9 } } }));
    expect(nextPuzzle({ mined: await entriesOf(['spider']), own: [] }, progress, Date.now(), () => 0)).toBe(id);
    noteTry(progress, id, { at: Date.now(), right: true, difficulty: 1000 });
    expect([progress.drill[id].box, progress.firstTries]).toEqual([1, {}]);
  });
});

describe('exported progress', () => {
  const DAY = 86_400_000;

  it('joins that of another browser, in either order, and loses nothing', () => {
    const [phone, desk] = [
      { key: 'a', tries: { one: [1, false], both: [2, false] } },
      { key: 'b', tries: { both: [DAY, true], two: [DAY + 1, true] } },
    ].map(({ key, tries }) => {
      const { progress } = browserWith();
      progress.solved.push(key);
      for (const [id, [at, right]] of Object.entries(tries)) noteTry(progress, id, { at, right, difficulty: 1300 });
      return exportProgress();
    });
    const [first, second] = [
      [phone, desk],
      [desk, phone],
    ].map(([held, imported]) => {
      const store = browserWith(held);
      expect([importProgress(imported), importProgress(imported)]).toEqual([true, false]);
      return store.progress;
    });
    expect(first).toMatchObject({
      solved: ['a', 'b'],
      drill: { one: { box: 0 }, both: { box: 3 }, two: { box: 3 } },
      firstTries: { one: {}, both: { right: false }, two: {} },
    });
    expect([second.drill, ratingOf(second.firstTries)]).toEqual([first.drill, ratingOf(first.firstTries)]);
  });

  it.each(['', '{"format":2,"solved":[],"drill":{}}', '{"format":1,"solved":[],"drill":{"a":{"box":9,"due":1}}}'])(
    'is refused, changing nothing, when it reads %j',
    (text) => {
      browserWith(RELEASED);
      const before = exportProgress();
      expect(faultOf(() => importProgress(text)).message).toMatch(/not imported/);
      expect(exportProgress()).toBe(before);
    },
  );
});
