import { mean, range } from '../../src/base/numbers';
import { lineAfter } from '../../src/game/tree';
import { weakGame } from '../../src/research/weak-players';
import { openRunMoves } from '../../src/rules/open-run-moves';
import { search } from '../../src/rules/search';

const MOST_TABLES = 10_000;

/** The processor time that the plain search takes to visit the tables within a few run moves, wherever a new card has just shown. */
export function plainSearch() {
  const starts = range(1, 10).flatMap((deal) =>
    lineAfter(weakGame('keen', 'spider', deal).root).filter(({ fresh }) => fresh),
  );
  const rows = range(1, 5).map((depth) => {
    let tables = 0;
    const times = starts.map(({ position }) => {
      const began = process.cpuUsage();
      search(position, openRunMoves, { shortfall: () => ++tables }, { depth, tables: MOST_TABLES });
      const { user, system } = process.cpuUsage(began);
      return (user + system) / 1000;
    });
    const slow = times.toSorted((a, b) => a - b)[Math.floor(0.99 * times.length)];
    const figures = { tables: tables / starts.length, 'mean ms': mean(times), '99th percentile ms': slow };
    return [
      `${depth} run moves`,
      Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))])),
    ];
  });
  console.table(Object.fromEntries(rows));
}
