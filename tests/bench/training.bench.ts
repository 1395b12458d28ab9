import { readdirSync, readFileSync } from 'node:fs';
import { trainingTasks } from '../../src/api/tasks/training-tasks';
import { added, sightOf } from '../../src/app/pages/progress/sight';
import { mean, range } from '../../src/base/numbers';
import { writeLog } from '../../src/formats/write';
import { puzzlesIn } from '../../src/lessons/puzzles/puzzle-file';
import { PUZZLE_VARIANTS } from '../../src/lessons/puzzles/themes';
import { WEAK_PLAYER_NAMES, weakGame } from '../../src/research/weak-players';
import { faultsOfBest } from '../lessons/best-puzzle-faults';
import { noisyGame } from '../method/noisy-player';

/** Judges every puzzle that announces no goal, as a player's tries would be. */
export async function puzzles() {
  const files = ['drill.spider', ...readdirSync('lessons/puzzles').map((name) => `puzzles/${name}`)];
  const all = files
    .flatMap((file) => puzzlesIn(readFileSync(`lessons/${file}`, 'utf8')))
    .filter(({ entry }) => entry.sight);
  let untrue = 0;
  for (const puzzle of all) {
    const faults = await faultsOfBest(puzzle);
    if (faults.length > 0) console.log(`${puzzle.entry.id}: ${faults.join('; ')}`);
    untrue += Number(faults.length > 0);
  }
  console.log(`${untrue} of ${all.length} puzzles are untrue`);
}

const KNOWN_SIGHTS = [1, 1.5, 2, 2.5, 3, 3.5, 4];
/** No deal from here on was used in choosing the measure. */
const FIRST_DEAL = 9_000_000;
const placed = (logs) => sightOf(added(logs.map(trainingTasks.stepsFound)));

/** Places noisy programs of known sight, each time from ten games of their own. `ROUNDS` says how many times. */
export function sight() {
  let deal = FIRST_DEAL;
  const misses = new Map(PUZZLE_VARIANTS.map((variant) => [variant, []]));
  const within = (all) => `${all.filter((miss) => Math.abs(miss) <= 0.5).length} of ${all.length}`;
  for (const round of range(1, Number(process.env.ROUNDS ?? 2))) {
    for (const [variant, own] of misses) {
      const places = KNOWN_SIGHTS.map((known) => placed(range(0, 10).map(() => noisyGame(variant, known, deal++))));
      own.push(...places.map((place, at) => place - KNOWN_SIGHTS[at]));
      console.log(
        `Round ${round}, ${variant}: ${places.map((place) => place.toFixed(2)).join(' ')}; within a half: ${within(own)}`,
      );
    }
    const all = [...misses.values()].flat();
    console.log(`Within half a run move: ${within(all)}; mean miss ${mean(all.map(Math.abs)).toFixed(2)}`);
  }
}

/** Programs that do not play by the method, as people do not. */
export function sightOfWeakPlayers() {
  for (const name of WEAK_PLAYER_NAMES) {
    const logs = range(FIRST_DEAL, 20).map((deal) => writeLog(weakGame(name, 'spider', deal)));
    console.log(`${name}, from twenty games of four suits: ${placed(logs).toFixed(1)}`);
  }
}
