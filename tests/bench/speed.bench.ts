import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { hintAt } from '../../src/api/replies';
import { shippedSearcher } from '../../src/engine/search/searcher';
import { worldOf } from '../../src/engine/search/world';
import { lineAfter } from '../../src/game/tree';
import { readLog } from '../../src/formats/read';
import { stretchPlayerWith, winsFrom } from '../../src/research/rollouts';
import { dealOf } from '../../src/rules/deal';
import { rulesOf } from '../../src/rules/variant';
import { folderWith, replayText, shared } from '../support';
import { median, timed } from './report';
import { range } from '../../src/base/numbers';

const [BUDGET, GAMES] = [5000, 60];

function ourRate() {
  const searcher = shippedSearcher();
  const before = searcher.evaluations;
  const began = process.cpuUsage();
  for (const deal of range(1, GAMES))
    winsFrom(
      worldOf(dealOf(rulesOf('spider'), String(deal))),
      stretchPlayerWith({ budget: BUDGET, limit: BUDGET * 10 }),
    );
  return `${((searcher.evaluations - before) / process.cpuUsage(began).user).toFixed(2)} M evaluations/s`;
}

function nativeRate() {
  try {
    const program = join(folderWith(), 'selfplay');
    execFileSync(
      'g++',
      ['-O3', '-march=native', '-ffast-math', '-std=c++17', '-o', program, shared('study/selfplay.cpp')],
      { stdio: 'ignore' },
    );
    return /[\d.]+ M evaluations\/s/.exec(
      execFileSync(program, ['play', 's4', BUDGET, GAMES, shared('study/spider.w')].map(String), { encoding: 'utf8' }),
    )[0];
  } catch {
    return 'skipped: it needs g++ and the reference program';
  }
}

export function speed() {
  console.log(`Spider on a budget of ${BUDGET} a decision. Ours: ${ourRate()}. Native: ${nativeRate()}`);
  const starts = ['spider', 'tarantula', 'black-widow'].flatMap((name) =>
    lineAfter(readLog(replayText(name)).root).filter(({ fresh }) => fresh),
  );
  for (const level of ['quick', 'deep']) {
    const times = starts.map((node) => timed(() => hintAt(node, level)));
    console.log(
      `A ${level} hint, on ${times.length} positions: median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
    );
  }
}
