import { lineToLater } from '../../src/game/catch-up';
import { mean } from '../../src/base/numbers';
import { readLog } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { cardsOf } from '../../src/rules/position';
import { blind } from '../../src/rules/view';
import { replayText } from '../support';

const REPLAYS = ['spider', 'two-suits', 'spiderette', 'tarantula', 'black-widow'];

/** How often a line is found between two tables of a replay that are so many new cards or rows apart, with no plan. */
export function catchUp() {
  const games = REPLAYS.map((name) => readLog(replayText(name)).root);
  const rows = [1, 2, 4, 8].map((apart) => {
    const tries = games.flatMap((root) => {
      const stops = [root, ...lineAfter(root).filter(({ fresh }) => fresh)].filter((_, at) => at % apart === 0);
      return stops.slice(1).map(({ position }, at) => {
        const later = position.columns.map(({ down, up }) => ({ down: down.length, up: cardsOf(up) }));
        const began = process.cpuUsage();
        const line = lineToLater(blind(stops[at].position), later);
        return { line, ms: process.cpuUsage(began).user / 1000 };
      });
    });
    const times = tries.map(({ ms }) => ms);
    const found = tries.filter(({ line }) => line).length;
    return {
      apart,
      found,
      of: tries.length,
      'mean ms': Math.round(mean(times)),
      'most ms': Math.round(Math.max(...times)),
    };
  });
  console.table(rows);
}
