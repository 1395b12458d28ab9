import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/numbers';
import { isClear } from '../../src/engine/search/coded-table';
import { searchWith } from '../../src/engine/search/effort';
import { shippedSearcher } from '../../src/engine/search/searcher';
import { worldOf } from '../../src/engine/search/world';
import { numberedGame } from '../../src/game/tree';
import { bestStretch } from '../../src/research/rollouts';
import { rulesOf } from '../../src/rules/variant';

const searcher = shippedSearcher();
const effort = { budget: 200, retries: 3, fullStake: 8000, limit: 2000 };

function tablesOf(variant, deal) {
  const tables = [];
  searcher.setRules(rulesOf(variant));
  let world = worldOf(numberedGame(rulesOf(variant), String(deal)).root.position);
  for (; world && !isClear(world); world = bestStretch(searcher, world)) tables.push(world);
  return tables;
}

describe('a search that grows by what is at stake', () => {
  const searches = range(1, 12)
    .flatMap((deal) => tablesOf('spider-2', deal))
    .map((table) => {
      const first = searcher.search(table, effort.budget, effort.limit);
      return { table, first, wasComplete: searcher.complete, ...searchWith(searcher, table, effort) };
    });
  const budgetsWhere = (holds) => [...new Set(searches.filter(holds).map(({ budget }) => budget))];

  it('finds better plans in close games, and never passes the full stake', () => {
    expect(searches.some(({ first, best }) => best.value > first.value + 0.1)).toBe(true);
    expect(Math.max(...budgetsWhere(() => true))).toBe(3200);
  });

  it('spends no more on a game that is all but won', () =>
    expect(budgetsWhere(({ first }) => first.value > 4)).toEqual([effort.budget]));

  it('spends no more while the whole stock is still to come', () =>
    expect(budgetsWhere(({ table }) => table.stock === 50)).toEqual([effort.budget]));

  it('spends no more once it has tried every table', () =>
    expect(budgetsWhere(({ wasComplete }) => wasComplete)).toEqual([effort.budget]));
});
