import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hint } from '../../src/api';
import { hintAt } from '../../src/api/replies';
import { Adviser, adviserFor } from '../../src/engine/adviser';
import { chanceAt } from '../../src/engine/chance';
import { STAGES } from '../../src/engine/network/shape';
import { speltLineOf, spellOut, wayBack } from '../../src/engine/plan/line';
import { append, endOf, lineAfter, numberedGame } from '../../src/game/tree';
import { readAction, readLog } from '../../src/formats/read';
import { writeLogTo } from '../../src/formats/write';
import { legalShifts } from '../../src/rules/legal';
import { DEAL, sameMove } from '../../src/rules/move';
import { mean } from '../../src/base/numbers';
import { play, preview } from '../../src/rules/play';
import { isStranded, tableKey } from '../../src/rules/position';
import { rulesOf, VARIANT_IDS } from '../../src/rules/variant';
import { knownTableOf } from '../../src/rules/view';
import { board, randomGame, replayText, suit, withUnseenShuffled } from '../support';
import { viewAt } from '../../src/game/stretch';

const games = fc.tuple(
  fc.constantFrom(...VARIANT_IDS),
  fc.integer({ min: 1, max: 1e9 }),
  fc.integer({ min: 0, max: 40 }),
);

describe('a plan', () => {
  it('is legal, repeats no table, and ends with its first new card or set', () => {
    fc.assert(
      fc.property(games, ([variant, seed, moves]) => {
        const end = endOf(randomGame(variant, seed, moves, true).root);
        const { candidates } = hintAt(end, 'quick');
        expect(new Set(candidates.map(({ reason }) => reason)).size).toBe(candidates.length);
        for (const { plan, winChance } of candidates) {
          const nodes = [end];
          for (const move of plan) nodes.push(append(nodes.at(-1), readAction(nodes.at(-1).position, move)));
          expect(nodes.slice(1).findIndex(({ fresh, sets }) => fresh || sets.length > 0)).toBe(plan.length - 1);
          expect(new Set(nodes.map(({ position }) => tableKey(position))).size).toBe(nodes.length);
          expect(winChance >= 0 && winChance <= 1).toBe(true);
        }
      }),
    );
  });

  it('does not change when the unseen cards are shuffled', () => {
    fc.assert(
      fc.property(games, ([variant, seed, moves]) => {
        const game = randomGame(variant, seed, moves, true);
        const [ours, theirs] = [game, withUnseenShuffled(game, seed)].map(({ root }) =>
          new Adviser({ budget: 500, limit: 5000 }).candidates(viewAt(endOf(root))),
        );
        expect(theirs).toEqual(ours);
      }),
    );
  });

  it('is fair at the deep level too', () => {
    const game = randomGame('spider', 8, 12);
    expect(hintAt(endOf(withUnseenShuffled(game, 1).root), 'deep')).toEqual(hintAt(endOf(game.root), 'deep'));
  });

  it('uses a card that was seen before an undo', () => {
    const log = board(['QD KC | 6H', '9S 5D | 6C', '7S', 'AH | 4C']);
    expect(hint(`${log}\n1-3 undo 2-3 undo`).plan).toEqual(['2-3/1', expect.stringMatching(/^2-[13]/)]);
  });

  it('turns cards and sorts suits on a small board, with no win chance', () => {
    expect(hint(board(['KD | 9S 8D', '4C | 9D', 'AH 6S | 8S']))).toMatchObject({
      plan: ['1-2/1', '3-1/1'],
      winChance: null,
      reason: 'turns a card in column 3 and gains 2 suit joins',
    });
  });

  it('splits a run to fill the gaps before a deal', () => {
    const { plan } = hint(board(['9S 8S 7S', '', ''], 'stock: 3'));
    expect(plan).toHaveLength(3);
    expect(plan.at(-1)).toBe('deal');
  });

  it('never takes a set that would leave too few cards to deal', () => {
    expect(hint(board([suit('S', 'K', '2'), 'AS', '4H'], 'stock: 3')).plan.at(-1)).toBe('deal');
  });

  it('collects by hand where the rules say so', () => {
    expect(hint(board([suit('S', 'K', '2'), 'AS'], '[Collect "manual"]')).plan).toEqual(['2-1/1', 'collect 1']);
  });

  it('is reached by the way back, when a shuffle puts it out of the search’s reach', () => {
    const [strong, weak] = [adviserFor('quick'), new Adviser({ budget: 1, limit: 1 })];
    const shuffles = lineAfter(readLog(replayText('spider')).root)
      .filter(({ fresh, position }) => fresh && position.stock.length === 0)
      .flatMap(({ position }) => legalShifts(position).map((move) => [position, move, preview(position, move)]))
      .filter(([, move, step]) => wayBack(move, step) && weak.planFrom(knownTableOf(step.position)).moves.length === 0);
    expect(shuffles).not.toEqual([]);
    for (const [start, move, step] of shuffles) {
      const plan = strong.planFrom(knownTableOf(start));
      const { plan: next } = weak.onward(
        { plan, departures: 0 },
        move,
        knownTableOf(step.position),
        wayBack(move, step),
      );
      const [before, after] = [speltLineOf(start, plan.moves), speltLineOf(step.position, next.moves)];
      expect([tableKey(after.end.position), next.chance]).toEqual([tableKey(before.end.position), plan.chance]);
    }
  });

  describe('when a weaker search takes it over', () => {
    const [strong, weak] = [adviserFor('quick'), new Adviser({ budget: 20, limit: 2000 })];
    const firstMoves = lineAfter(readLog(replayText('spider')).root)
      .filter(({ fresh, position }) => fresh && position.stock.length > 0)
      .map(({ position }) => [position, strong.planFrom(knownTableOf(position))])
      .flatMap(([start, plan]) => legalShifts(start).map((move) => [plan, move, preview(start, move)]));

    it('keeps its win chance through a move that can be taken back, when a new search finds a poorer one', () => {
      const shuffles = firstMoves
        .filter(([, move, step]) => wayBack(move, step))
        .filter(([plan, , step]) => weak.planFrom(knownTableOf(step.position)).chance < plan.chance - 0.03);
      expect(shuffles).not.toEqual([]);
      for (const [plan, move, step] of shuffles) {
        const { plan: next } = weak.onward(
          { plan, departures: 0 },
          move,
          knownTableOf(step.position),
          wayBack(move, step),
        );
        expect(next.chance).toBe(plan.chance);
        expect(speltLineOf(step.position, next.moves).end.fresh).toBe(plan.stop.kind !== 'set');
      }
    });

    it('is searched for with more care before a lasting move is said to have lost it', () => {
      const gains = firstMoves
        .filter(([plan, move, step]) => !step.fresh && !wayBack(move, step) && !sameMove(move, plan.moves[0]))
        .map(([plan, move, { position }]) => {
          const { plan: next } = weak.onward({ plan, departures: 0 }, move, knownTableOf(position));
          return next.chance - weak.planFrom(knownTableOf(position)).chance;
        });
      expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
      expect(Math.max(...gains)).toBeGreaterThan(0.025);
    });
  });

  it('is empty, with the reason, when there is none', () => {
    expect(hint(board(['2 | KS', '5D']))).toMatchObject({ plan: [], reason: 'there is no legal move' });
    expect(hint(replayText('spiderette'))).toMatchObject({ plan: [], winChance: 1 });
  });
});

describe('a plan’s structure', () => {
  const adviser = adviserFor('quick');
  const planOn = (log) => adviser.planFrom(knownTableOf(readLog(log).root.position));

  it('keeps a carried mixed run as one run move, with what it does', () => {
    const { moves, runMoves, stop } = planOn(board(['KD | 4C 8S 7H', 'KH 9S', '', 'KS 5C']));
    expect([moves.length, stop]).toEqual([4, { kind: 'turn', column: 0 }]);
    expect(runMoves).toMatchObject([
      { moves: moves.slice(0, 3), transfers: [{ from: 0, to: 1 }], turns: [] },
      { moves: moves.slice(3), transfers: [{ from: 0, to: 3 }], turns: [0] },
    ]);
  });

  it.each([
    ['deal', board(['9S', '4H'], 'stock: 2')],
    ['win', board([suit('S', 'K', '2'), 'AS'])],
    ['set', board([suit('S', 'K', '2'), 'AS', '4H'])],
    ['none', board(['2 | KS', '5D'])],
  ])('ends in the stop "%s"', (kind, log) => expect(planOn(log).stop).toEqual({ kind }));

  it('is given up when its cards are not there to carry', () => {
    const { position } = readLog(board(['9S', '9H 8S', 'TD'])).root;
    expect(spellOut(position, [{ from: 0, to: 1, count: 2, back: 1 }], false)).toBeUndefined();
  });
});

describe('a player who makes only the first move of each hint', () => {
  const rules = [
    ...VARIANT_IDS.map(rulesOf),
    { ...rulesOf('spider-2'), collect: 'manual' },
    { ...rulesOf('spiderette'), lift: 'any', dealOverEmpty: true },
  ];
  it.each(rules.map((row) => [row.name, row]))('never meets a position twice in %s', (_, row) => {
    const adviser = new Adviser({ budget: 400, limit: 4000 });
    const met = new Set();
    for (let node = numberedGame(row, '42').root; ;) {
      expect(met.has(tableKey(node.position)) || isStranded(node.position)).toBe(false);
      met.add(tableKey(node.position));
      const [move] = adviser.plan(viewAt(node)).moves;
      if (!move) break;
      node = append(node, move);
    }
    expect(met.size).toBeGreaterThan(5);
  });
});

describe('a move beside a plan', () => {
  const adviser = adviserFor('quick');
  const starts = lineAfter(readLog(replayText('spider')).root).filter(({ fresh }) => fresh);
  const planned = starts.slice(0, 25).map(({ position }) => [position, adviser.planFrom(knownTableOf(position))]);

  it('is worth just what the plan is, when it is the plan', () => {
    const single = planned.filter(([, { moves }]) => moves.length === 1);
    expect(single).not.toEqual([]);
    for (const [position, plan] of single) {
      const { value, chance } = adviser.against(knownTableOf(position), plan.moves, plan);
      expect([value, chance]).toEqual([expect.closeTo(plan.value, 5), plan.chance]);
    }
  });

  it('is worth clearly less, when it deals over a table with cards to turn', () => {
    const { position } = readLog(replayText('spider')).root;
    const plan = adviser.planFrom(knownTableOf(position));
    expect(adviser.against(knownTableOf(position), [DEAL], plan).chance).toBeLessThan(plan.chance - 0.05);
  });

  it('gives up little by a deal that still wins, where ranks wrap and the plan ends on a set', () => {
    const game = randomGame('grounds-for-a-divorce', 4_000_002, 60);
    const dealt = lineAfter(game.root).findLast(({ fresh }) => fresh);
    const known = knownTableOf(dealt.parent.position);
    const plan = adviser.planFrom(known);
    expect(plan.stop.kind).toBe('set');
    expect(adviser.planFrom(knownTableOf(dealt.position)).chance).toBeGreaterThan(0.99);
    expect(adviser.against(known, [DEAL], plan).chance).toBeGreaterThan(0.9);
  });
});

describe('the adviser', () => {
  it('answers alike whatever it was asked before', () => {
    const game = readLog(replayText('spider'));
    const ask = (ply) =>
      new Adviser({ budget: 2000, limit: 20_000 }).plan(
        viewAt(endOf(readLog(writeLogTo(game, lineAfter(game.root)[ply])).root)),
      );
    const first = ask(40);
    hint('[Variant "big-spider-2"][Deal "5"]');
    ask(90);
    expect(ask(40)).toEqual(first);
  });

  it.each(VARIANT_IDS)(
    'gives a better value a better chance, and a fresh deal more than one with its rows thrown on top, in %s',
    (variant) => {
      for (let stage = 0; stage < STAGES; stage++) {
        const chances = [-4, -3, -2, -1, 0, 1, 2].map((value) => chanceAt(rulesOf(variant), stage, value));
        expect(chances).toEqual([...new Set(chances)].sort((a, b) => a - b));
      }
      const adviser = new Adviser({ budget: 200, limit: 2000 });
      const meanChance = (positions) =>
        mean(positions.map((position) => adviser.planFrom(knownTableOf(position)).chance));
      const buried = (position) => (position.stock.length > 0 ? buried(play(position, DEAL).position) : position);
      const deals = ['1', '2', '3', '4'].map((deal) => numberedGame(rulesOf(variant), deal).root.position);
      expect(meanChance(deals)).toBeGreaterThan(meanChance(deals.map(buried)) + 0.03);
    },
  );
});
