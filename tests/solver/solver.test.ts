import { describe, expect, it } from 'vitest';
import { show, solve as solveLog } from '../../src/api';
import { range } from '../../src/base/numbers';
import { dealOf } from '../../src/rules/deal';
import { legalMoves } from '../../src/rules/legal';
import { DEAL } from '../../src/rules/move';
import { play, settle } from '../../src/rules/play';
import { emptyColumns, isWon, tableKey } from '../../src/rules/position';
import { twister } from '../../src/base/random';
import { fromSetup, setOf } from '../../src/rules/setup';
import { rulesOf } from '../../src/rules/variant';
import { DeadEndTest } from '../../src/solver/dead-end';
import { Stacks } from '../../src/solver/stacks';
import { solve } from '../../src/solver/solver';
import { board, endPosition, faultOf } from '../support';

/** Every position by every legal move, with no cleverness. */
function canReach(start, goal) {
  const met = new Map([[tableKey(start), start]]);
  for (const position of met.values()) {
    if (goal(position)) return true;
    for (const move of legalMoves(position)) {
      const next = play(position, move).position;
      if (!met.has(tableKey(next))) met.set(tableKey(next), next);
    }
  }
  return false;
}

/** One or two sets, cut into pieces and scattered over three columns and a stock. */
function smallBoard(seed) {
  const pick = twister(BigInt(seed));
  const variant = ['spider', 'tarantula', 'black-widow', 'relaxed-spider', 'grounds-for-a-divorce'][seed % 5];
  const cards = ['S', 'H'].slice(0, 1 + pick(2)).flatMap((suit) => setOf(suit).reverse());
  const stock = Array.from({ length: [0, 2, 3][pick(3)] }, () => cards.splice(pick(cards.length), 1)[0]);
  const piles = [[], [], []];
  while (cards.length > 0) piles[pick(3)].push(...cards.splice(pick(cards.length), 3 + pick(7)));
  const columns = piles.map((pile) => ({ down: pile.splice(0, Math.min(pick(3), pile.length - 1)), up: pile }));
  const rules = { ...rulesOf(variant), columns: 3, collect: seed % 7 === 0 ? 'manual' : 'auto' };
  return settle(fromSetup(rules, { columns, stock, collected: [] }));
}

function looksDead(position) {
  const stacks = new Stacks(position.rules);
  return new DeadEndTest(stacks, position.rules).isDead(
    Int32Array.from(position.columns, (column) => stacks.of(column)),
  );
}

describe('the solver', () => {
  it('agrees with plain exhaustive search on small boards', () => {
    const results = Array.from({ length: 150 }, (_, seed) => {
      const position = smallBoard(seed);
      const { result } = solve(position, 60);
      expect(result, `seed ${seed}`).toBe(canReach(position, isWon) ? 'solved' : 'unsolvable');
      return result;
    });
    expect(new Set(results).size).toBe(2);
  });

  it.each(['spiderette', 'will-o-the-wisp'])(
    'calls a table of %s dead only if no gap or set is within reach',
    (variant) => {
      const dealtOut = (position) => (position.stock.length > 0 ? dealtOut(play(position, DEAL).position) : position);
      const tables = range(1, 40).map((deal) => dealtOut(dealOf(rulesOf(variant), String(deal))));
      const opensUp = (position) => position.collected.length + emptyColumns(position).length > 0;
      const dead = tables.filter(looksDead);
      expect(dead.length).toBeGreaterThan(10);
      expect(dead.filter((position) => canReach(position, opensUp))).toEqual([]);
    },
  );

  it('lets two runs that need one parent go in either order', () => {
    const isDead = (...columns) => looksDead(endPosition(board(columns)));
    expect(isDead('AD 9D 5H', 'KD 6D 5S', 'KC 6C', 'KH TC', 'KS 2C')).toBe(false);
    expect(isDead('AD 9D 5H', 'KD 7D 5S', 'KC 6C', 'KH JC', 'KS 2C')).toBe(true);
  });

  it.each(['spider', 'black-widow', 'big-spider-2', 'grounds-for-a-divorce'])(
    'wins a deal of %s with a line that replays',
    (variant) => {
      const log = `[Variant "${variant}"][Deal "1"]`;
      const { result, moves } = solveLog(log, { seconds: 100 });
      expect([result, show(`${log} ${moves.join(' ')}`).status]).toEqual(['solved', 'won']);
    },
  );

  it('says "unknown" when it has no time, and refuses unknown cards', () => {
    expect(solveLog('[Variant "spider"][Deal "1"]', { seconds: 0 })).toMatchObject({ result: 'unknown', moves: [] });
    expect(faultOf(() => solveLog(board(['2 | KS', '5D']))).code).toBe('unknown-cards');
  });
});
