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

const dealtOut = (position) => (position.stock.length > 0 ? dealtOut(play(position, DEAL).position) : position);

/** A pack, cut into short runs and spread over all columns but one, with no stock. */
function scattered(rules, pick) {
  const cards = ['S', 'H', 'C', 'D'].flatMap((suit) => setOf(suit).reverse());
  const piles = Array.from({ length: rules.columns }, () => []);
  while (cards.length > 0) piles[1 + pick(piles.length - 1)].push(...cards.splice(pick(cards.length), 1 + pick(2)));
  const columns = piles.map((pile) => ({ down: pile.splice(0, Math.min(pick(3), pile.length - 1)), up: pile }));
  return settle(fromSetup(rules, { columns, stock: [], collected: [] }));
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

  it.each(['spiderette', 'will-o-the-wisp'])('calls no table on the way to a win of %s dead', (variant) => {
    const start = dealOf(rulesOf(variant), '1');
    expect(looksDead(dealtOut(start))).toBe(true);
    const tables = [start];
    for (const move of solve(start, 100).moves) tables.push(play(tables.at(-1), move).position);
    const late = tables.filter(({ stock }) => stock.length === 0);
    expect(late.length).toBeGreaterThan(10);
    expect(late.filter(looksDead)).toEqual([]);
  });

  it.each(['suit', 'colour', 'any'])('finds no move from a dead table to a live one, with the lift rule %s', (lift) => {
    const pick = twister(5n);
    const met = { live: 0, dead: 0, deadWithGap: 0 };
    for (const deal of range(1, 60)) {
      const rules = { ...rulesOf('spiderette'), lift, wraps: deal % 4 === 0, columns: 5 + (deal % 5) };
      let position = scattered(rules, pick);
      for (let moves = legalMoves(position), left = 25; moves.length > 0 && left > 0; left--) {
        const next = moves.map((move) => play(position, move).position);
        const isDead = looksDead(position);
        if (isDead) expect(next.filter((table) => !looksDead(table) || table.collected.length > 0)).toEqual([]);
        met[isDead ? 'dead' : 'live']++;
        met.deadWithGap += Number(isDead && emptyColumns(position).length > 0);
        position = next[pick(next.length)];
        moves = legalMoves(position);
      }
    }
    expect(Math.min(...Object.values(met))).toBeGreaterThan(10);
  });

  it('lets two runs that need one parent go in either order', () => {
    const isDead = (under) =>
      looksDead(endPosition(board(['KH KS QS JS TS 9S 8S 7S 6S', 'KD 5H', `${under} 5S`, 'KC 3S 2S AS'])));
    expect(isDead('4S')).toBe(false);
    expect(isDead('4S QD JC 9H')).toBe(true);
  });

  it('knows that a card on a head needs a place too, unless it lifts with the head', () => {
    const isDead = (queen) =>
      looksDead(endPosition(board([`KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KH ${queen}`, '3D AS', ''])));
    expect(isDead('QH')).toBe(false);
    expect(isDead('QD')).toBe(true);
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
