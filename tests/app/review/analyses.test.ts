// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, it, vi } from 'vitest';
import { effectScope } from 'vue';
import { analyse } from '../../../src/api';
import { Cursor } from '../../../src/app/game/cursor';
import { analyseWhilePlaying, analysisOf, storedAnalysis } from '../../../src/app/storage/analyses';
import { recall, remember } from '../../../src/app/storage/analysis-cache';
import { useSettings } from '../../../src/app/storage/settings';
import { readLog } from '../../../src/formats/read';
import { writeLog } from '../../../src/formats/write';
import { gameFrom, lineAfter, lineAsGame } from '../../../src/game/tree';
import { randomGame } from '../../support';

const judged = vi.hoisted(() => []);

// The workers' tasks, run on this thread. Their data is copied both ways, as it is for a worker.
vi.mock('../../../src/app/workers/engine-workers', async () => {
  const { tasks } = await import('../../../src/api/tasks');
  const call = async (name, inputs) => {
    if (name === 'judgedStretch') judged.push(inputs[0].index);
    return structuredClone(tasks[name](...structuredClone(inputs)));
  };
  const engine = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...inputs) =>
          call(name, inputs),
    },
  );
  return {
    ANALYSTS: 2,
    QUIET_ANALYSTS: 1,
    engineWorkers: { analysis: { ask: (task) => task(engine) } },
    poolOf: (size, task) => ({ size, run: (input) => task(engine, input) }),
  };
});

beforeEach(() => {
  judged.splice(0);
  localStorage.clear();
  setActivePinia(createPinia());
});

const gameOf = (seed) => randomGame('spiderette', seed, 20, true);
const wholeAnalysis = (game) => analyse(writeLog(game));

it('is the library’s analysis, and is stored for the same moves under any title or comments', async () => {
  const game = gameOf(1);
  expect(await storedAnalysis(game)).toBeUndefined();
  expect(await analysisOf(game)).toEqual(wholeAnalysis(game));
  judged.splice(0);
  const retitled = readLog(`[Title "Again"]\n${writeLog(game)} {The end.}`);
  expect([await analysisOf(retitled), judged]).toEqual([wholeAnalysis(game), []]);
  expect(await storedAnalysis(game, 'deep')).toBeUndefined();
});

it('is made again at another sight', async () => {
  const game = gameOf(1);
  await analysisOf(game);
  useSettings().settings.sight = 1;
  expect(await storedAnalysis(game)).toBeUndefined();
  expect(await analysisOf(game)).toEqual(analyse(writeLog(game), { sight: 1 }));
});

it('is not taken from another engine', async () => {
  await remember('analyses', 'a game', 'old engine', { moves: [] });
  expect(await recall('analyses', 'a game', 'old engine')).toEqual({ moves: [] });
  expect(await recall('analyses', 'a game', 'new engine')).toBeUndefined();
});

it('takes up a stopped analysis where it stopped', async () => {
  const game = gameOf(2);
  const stopping = new AbortController();
  await expect(analysisOf(game, { signal: stopping.signal, onProgress: () => stopping.abort() })).rejects.toThrow();
  expect(await storedAnalysis(game)).toBeUndefined();
  judged.splice(0);
  expect(await analysisOf(game)).toEqual(wholeAnalysis(game));
  expect(judged).not.toContain(0);
});

it('reuses only what is alike when a game grows, shrinks or goes another way', async () => {
  const game = gameOf(3);
  const other = readLog('[Variant "spiderette"][Deal "3"] deal deal');
  const cut = (ply) => lineAsGame(game, lineAfter(game.root)[ply]);
  for (const version of [cut(8), cut(13), game, cut(5), other, cut(17)])
    expect(await analysisOf(version)).toEqual(wholeAnalysis(version));
});

it('judges a game while it is played, so that its review has nothing left to judge', async () => {
  const { root, tags } = randomGame('spiderette', 4, 12);
  const moves = lineAfter(root).slice(0, lineAfter(root).findLastIndex(({ fresh }) => fresh) + 1);
  const cursor = Cursor.on(gameFrom(root.position, tags));
  effectScope().run(() => analyseWhilePlaying(() => cursor));
  for (const { action } of moves) cursor.act(action);
  await expect.poll(() => judged.length).toBeGreaterThan(moves.filter(({ fresh }) => fresh).length);
  await new Promise((later) => setTimeout(later, 50));
  judged.splice(0);
  expect([await analysisOf(cursor.game), judged]).toEqual([wholeAnalysis(cursor.game), []]);
});
