import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { analyse } from '../../src/api';
import { range, sum } from '../../src/base/numbers';
import { writeLog } from '../../src/formats/write';
import { weakGame } from '../../src/research/weak-players';
import { randomGame, replayText } from '../support';

const VARIANTS = ['spider', 'tarantula', 'black-widow', 'spiderette'];

function cpuSeconds(work) {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1e6;
}

/** CPU time to analyse some games on one core. `BESIDE` names another build's `index.js`, to time on the same games. */
export async function analysisSpeed() {
  const builds = { this: analyse };
  if (process.env.BESIDE)
    builds.other = (await import(/* @vite-ignore */ pathToFileURL(resolve(process.env.BESIDE)).href)).analyse;
  const sets = {
    '12 games of weak players': range(0, 12).map((at) =>
      writeLog(weakGame(['beginner', 'casual', 'keen'][at % 3], VARIANTS[at % 4], 3_000_001 + at)),
    ),
    'the engine’s Tarantula': [replayText('tarantula')],
    'random Black Widow, 300 moves': [writeLog(randomGame('black-widow', 1, 300))],
    'random Spider with undos, 300 moves': [writeLog(randomGame('spider', 1, 300, true))],
  };
  for (const build of Object.values(builds)) build(replayText('spiderette'));
  for (const [name, logs] of Object.entries(sets)) {
    const times = logs.map((log) => Object.values(builds).map((build) => cpuSeconds(() => build(log))));
    const totals = Object.keys(builds).map(
      (build, at) => `${build} build ${sum(times.map((each) => each[at])).toFixed(1)} s`,
    );
    console.log(`${name}: ${totals.join(', ')}`);
  }
}
