import { describe, expect, it } from 'vitest';
import { mean, range } from '../../src/base/numbers';
import { isClear } from '../../src/engine/search/coded-table';
import { shippedSearcher } from '../../src/engine/search/searcher';
import { worldOf } from '../../src/engine/search/world';
import { numberedGame } from '../../src/game/tree';
import { bestStretch } from '../../src/research/rollouts';
import { rulesOf } from '../../src/rules/variant';

const searcher = shippedSearcher();
const BUDGET = 200;
const FULL_STAKE = 8000;
/** A search finishes the table that it is expanding, and then prepares a deal with up to half as much again. */
const OVERRUN = 1.6;

function tablesOf(variant, deal) {
  const tables = [];
  searcher.setRules(rulesOf(variant));
  let world = worldOf(numberedGame(rulesOf(variant), String(deal)).root.position);
  for (; world && !isClear(world); world = bestStretch(searcher, world)) tables.push(world);
  return tables;
}

function searched(table, effort) {
  const before = searcher.evaluations;
  const { value } = searcher.search(table, effort);
  return { value, spent: searcher.evaluations - before };
}

describe('a search that grows by what is at stake', () => {
  const searches = range(1, 12)
    .flatMap((deal) => tablesOf('spider', deal))
    .map((table) => ({
      table,
      plain: searched(table, { budget: BUDGET }),
      staked: searched(table, { budget: BUDGET, fullStake: FULL_STAKE }),
    }));
  const growthWhere = (holds) => mean(searches.filter(holds).map(({ plain, staked }) => staked.spent / plain.spent));

  it('finds better plans, and never passes the full stake', () => {
    expect(searches.some(({ plain, staked }) => staked.value > plain.value + 0.3)).toBe(true);
    expect(Math.max(...searches.map(({ staked }) => staked.spent))).toBeLessThan(FULL_STAKE * OVERRUN);
  });

  it('spends most on a close game with no row left', () =>
    expect(growthWhere(({ table, plain }) => table.stock === 0 && Math.abs(plain.value) < 1)).toBeGreaterThan(5));

  it('spends no more on a game that is all but won', () =>
    expect(growthWhere(({ plain }) => plain.value > 5)).toBeCloseTo(1, 1));

  it('spends little more while the whole stock is still to come', () =>
    expect(growthWhere(({ table }) => table.stock === 50)).toBeLessThan(1.3));
});
