import { describe, expect, it } from 'vitest';
import { show, solve as solveLog } from '../../src/api';
import { legalMoves } from '../../src/rules/legal';
import { play, settle } from '../../src/rules/play';
import { isWon, tableKey } from '../../src/rules/position';
import { twister } from '../../src/base/random';
import { fromSetup, setOf } from '../../src/rules/setup';
import { rulesOf } from '../../src/rules/variant';
import { solve } from '../../src/solver/solve';
import { board, faultOf } from '../support';

/** Every position by every legal move, with no cleverness. */
function isWinnable(start) {
  const met = new Map([[tableKey(start), start]]);
  for (const position of met.values()) {
    if (isWon(position)) return true;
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

describe('the solver', () => {
  it('agrees with plain exhaustive search on small boards', () => {
    const results = Array.from({ length: 150 }, (_, seed) => {
      const position = smallBoard(seed);
      const { result } = solve(position, 60);
      expect(result, `seed ${seed}`).toBe(isWinnable(position) ? 'solved' : 'unsolvable');
      return result;
    });
    expect(new Set(results).size).toBe(2);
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
    expect(solveLog('[Variant "spider"][Deal "1"]', { seconds: 0 })).toEqual({ result: 'unknown', moves: [] });
    expect(faultOf(() => solveLog(board(['2 | KS', '5D']))).code).toBe('unknown-cards');
  });
});
