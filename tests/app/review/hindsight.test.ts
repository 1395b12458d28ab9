import { expect, it } from 'vitest';
import { tasks } from '../../../src/api/tasks';
import { Hindsight } from '../../../src/app/pages/review/hindsight/hindsight';
import { readLog } from '../../../src/formats/read';
import { lineAfter } from '../../../src/game/tree';
import { board, randomGame, suit } from '../../support';

const lineOf = ({ root }) => [root, ...lineAfter(root)];
const LINE = lineOf(randomGame('spider-1', 1, 100));

/** A solver for a game that is lost by move 71, which needs `needed(ply)` seconds for each table. */
const solverThatNeeds = (needed) => async (node, seconds) => {
  if (seconds < needed(node.ply)) return { result: 'unknown', moves: [] };
  return node.ply <= 70 ? { result: 'solved', moves: ['deal'] } : { result: 'unsolvable', moves: [] };
};

it('finds the last move after which the game could be won', async () => {
  // The deal buries the Four under a Two, whose Three lies under both.
  const log = board([suit('S', 'K', '5'), '3S 4S'], 'stock: AS 2S', '2-1 undo deal');
  const hindsight = Hindsight.of(lineOf(readLog(log)), async ({ ply }) => tasks.solveAfter(log, ply, 30));
  await hindsight.job.run();
  expect([hindsight.winnable.node.ply, hindsight.lost.ply, hindsight.isExact]).toEqual([0, 3, true]);
});

it('goes on to later moves after a time-out', async () => {
  const hindsight = Hindsight.of(
    LINE,
    solverThatNeeds((ply) => (ply > 40 && ply < 60 ? Infinity : 0)),
  );
  await hindsight.job.run();
  expect([hindsight.winnable.node.ply, hindsight.lost.ply, hindsight.isExact]).toEqual([70, 71, true]);
});

it('says when moves are unknown, and settles them when given longer', async () => {
  const hindsight = Hindsight.of(
    LINE,
    solverThatNeeds((ply) => (ply > 55 && ply < 90 ? 5 : 0)),
  );
  await hindsight.job.run();
  expect([hindsight.job.state, hindsight.isExact]).toEqual(['done', false]);
  await hindsight.lookLonger();
  expect([hindsight.winnable.node.ply, hindsight.isExact]).toEqual([70, true]);
});

it('ignores an answer that comes after it was stopped', async () => {
  const hindsight = Hindsight.of(
    LINE,
    solverThatNeeds(() => 0),
  );
  const running = hindsight.job.run();
  hindsight.job.stop();
  await running;
  expect([hindsight.job.state, hindsight.lost]).toEqual(['stopped', undefined]);
});
