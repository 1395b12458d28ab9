import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { twister } from '../../src/base/random';
import { spellOut } from '../../src/engine/plan/line';
import { codedTableOf } from '../../src/engine/search/coded-table';
import { shippedSearcher } from '../../src/engine/search/searcher';
import { advance, worldOf } from '../../src/engine/search/world';
import { readLog } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { weakGame } from '../../src/research/weak-players';
import { play, previewAll } from '../../src/rules/play';
import { isWon } from '../../src/rules/position';
import { rulesOf } from '../../src/rules/variant';
import { board, suit } from '../support';

const searcher = shippedSearcher();

/** What the rules say of the way that a line stops. */
function stopByRules(position, moves) {
  const end = previewAll(position, moves);
  if (moves.at(-1)?.kind === 'deal') return { kind: 'deal' };
  if (isWon(end.position)) return { kind: 'win' };
  const column = end.position.columns.findIndex(({ up, down }) => up.length === 0 && down.length > 0);
  if (column >= 0) return { kind: 'turn', column };
  return { kind: end.position.collected.length > position.collected.length ? 'set' : 'none' };
}

/**
 * Each run move must lead to the same table by the rules as in the search. The one excuse is a set that falls together
 * before that very run move is over, since the kernel does not see the tables on the way. It ends the comparison.
 */
function playsAlike(start, runMoves, tally) {
  let position = start;
  for (const runMove of runMoves) {
    const whole = spellOut(position, [runMove], false, () => false);
    const end = whole?.moves.reduce((at, move) => play(at, move).position, position);
    tally.runMoves++;
    if (!end || !isDeepStrictEqual(codedTableOf(end).up, advance(worldOf(position), [runMove], false).up)) {
      const upToSet = spellOut(position, [runMove], false);
      expect(upToSet?.end.sets).toHaveLength(1);
      expect(upToSet.moves.length).toBeLessThan(whole?.moves.length ?? Infinity);
      tally.interrupted++;
      return false;
    }
    tally.swaps += Number(runMove.back > 0);
    tally.carriedInPieces += Number(runMove.back === 0 && whole.moves.length > 1);
    position = end;
  }
  return true;
}

describe('the kernel', () => {
  it.each([
    'spider',
    'tarantula',
    'black-widow',
    'spiderette',
    'relaxed-spider',
    'big-spider',
    'grounds-for-a-divorce',
  ])('offers only lines that the rules can play, to the same table and the same stop, in %s', (variant) => {
    const pick = twister(1n);
    const nodes = [1, 2, 3, 4].flatMap((deal) => lineAfter(weakGame('keen', variant, deal).root));
    const tally = { runMoves: 0, interrupted: 0, swaps: 0, carriedInPieces: 0 };
    for (let trial = 0; trial < 40; trial++) {
      const { position } = nodes[pick(nodes.length)];
      if (isWon(position)) continue;
      searcher.setRules(position.rules);
      searcher.search(codedTableOf(position), { budget: 300 }, trial % 2 === 0);
      for (const { node, stop } of searcher.bestOffers(2)) {
        const runMoves = searcher.runMovesTo(node);
        if (!playsAlike(position, runMoves, tally)) continue;
        const { moves } = spellOut(position, runMoves, stop.kind === 'deal', () => false);
        const end = moves.reduce((at, move) => play(at, move).position, position);
        expect(advance(worldOf(position), runMoves, stop.kind === 'deal')).toMatchObject(codedTableOf(end));
        expect(stop).toEqual(stopByRules(position, moves));
      }
    }
    // Where ranks wrap, any thirteen cards of a suit in order are a set, so one can form while a run is in pieces.
    expect(tally.interrupted).toBeLessThanOrEqual(rulesOf(variant).wraps ? tally.runMoves / 50 : 0);
    expect(tally.swaps + tally.carriedInPieces).toBeGreaterThan(0);
  });

  it('puts a King on an Ace, and takes a set that starts at any rank, only where ranks wrap', () => {
    const stopIn = (variant) => {
      const { position } = readLog(
        board([suit('S', '5', 'A'), suit('S', 'K', '7'), '6S'], `[Variant "${variant}"]`),
      ).root;
      searcher.setRules(position.rules, { plainOnly: true });
      const { node, stop } = searcher.search(codedTableOf(position), { budget: 100 });
      return [stop.kind, searcher.runMovesTo(node).length];
    };
    const kingOnAce = (variant) => {
      const { position } = readLog(board(['2D | KH', '3D | AS'], `[Variant "${variant}"]`)).root;
      searcher.setRules(position.rules, { plainOnly: true });
      return searcher.search(codedTableOf(position), { budget: 100 }).stop;
    };
    expect(kingOnAce('grounds-for-a-divorce')).toEqual({ kind: 'turn', column: 0 });
    expect(kingOnAce('spider')).toEqual({ kind: 'none' });
    expect(stopIn('grounds-for-a-divorce')).toEqual(['win', 2]);
  });
});
