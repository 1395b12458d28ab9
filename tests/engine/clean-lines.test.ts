import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hint } from '../../src/api';
import { playOut } from '../../src/api/play-out';
import { range } from '../../src/base/numbers';
import { Adviser } from '../../src/engine/adviser';
import { dealOf } from '../../src/rules/deal';
import { effectOf } from '../../src/rules/effect';
import { legalShifts } from '../../src/rules/legal';
import { isPlayable } from '../../src/rules/line';
import { shift } from '../../src/rules/move';
import { playEach, preview, previewAll } from '../../src/rules/play';
import { tableKey, topOf } from '../../src/rules/position';
import { isSuitJoin } from '../../src/rules/run';
import { rulesOf } from '../../src/rules/variant';
import { blind } from '../../src/rules/view';

const LOOKAHEAD = { proposals: 6, window: 0.3, perTurn: 6, guesses: 3, budget: 10 };
/** Its lookahead is so rough that it often chooses a table with a needless move. */
const adviser = new Adviser({ budget: 300, limit: 3000, lookahead: { decided: 9, early: LOOKAHEAD, late: LOOKAHEAD } });

const games = fc.tuple(
  fc.constantFrom('spider', 'tarantula', 'black-widow', 'spider-2', 'spiderette'),
  fc.integer({ min: 1, max: 1e9 }),
);

/** Finds the faults in every plan of some seeded games. There must be none. */
function expectNo(faultsIn) {
  fc.assert(
    fc.property(games, ([variant, deal]) => {
      playOut(adviser, dealOf(rulesOf(variant), String(deal)), (position, { moves }) =>
        expect(faultsIn(blind(position), moves)).toEqual([]),
      );
    }),
    { numRuns: 20 },
  );
}

const headOf = ({ before, move }) => (move.kind === 'shift' ? before.columns[move.from].up.at(-move.count) : undefined);
const endKey = (start, moves) => isPlayable({ start, moves }) && tableKey(previewAll(start, moves).position);

describe('a hint', () => {
  it('never moves a block twice where once, at any moment, reaches the same table', () =>
    expectNo((start, moves) => {
      const played = playEach(start, moves);
      const goal = endKey(start, moves);
      return played.flatMap((first, from) => {
        const again = played.findIndex((next, at) => at > from && headOf(next)?.id === headOf(first)?.id);
        if (again < 0) return [];
        const others = moves.toSpliced(again, 1).toSpliced(from, 1);
        const direct = shift(first.move.from, moves[again].to, first.move.count);
        return range(from, again - from)
          .map((at) => others.toSpliced(at, 0, direct))
          .filter((line) => endKey(start, line) === goal);
      });
    }));

  it('never leaves a block on another suit before a turn, when its own stayed free', () =>
    expectNo((start, moves) => {
      const played = playEach(start, moves);
      const end = played.at(-1).position;
      if (moves.at(-1).kind === 'deal') return [];
      return played.filter((step, from) => {
        const head = headOf(step);
        const under = topOf(step.before.columns[step.move.to]);
        const later = moves.slice(from + 1);
        const staysAlone = (column) => later.every((move) => move.from !== column && move.to !== column);
        if (!under || isSuitJoin(end.rules, under.card, head.card) || !staysAlone(step.move.to)) return false;
        return step.before.columns.some((column, at) => {
          const top = topOf(column);
          if (!top || !staysAlone(at) || !isSuitJoin(end.rules, top.card, head.card)) return false;
          // A move that completes a set ends the line there, so that is another plan, with a worth of its own.
          return preview(step.before, { ...step.move, to: at }).sets.length === 0;
        });
      });
    }));

  it('has no move before a turn that gains nothing and could as well be made, or taken back, after it', () =>
    expectNo((start, moves) => {
      if (moves.at(-1).kind === 'deal') return [];
      const whole = effectOf(start, moves);
      return moves.slice(0, -1).filter((move, at) => {
        const without = moves.toSpliced(at, 1);
        if (!isPlayable({ start, moves: without })) return false;
        const { position, fresh } = previewAll(start, without);
        const leadsTo = (one, other) =>
          legalShifts(one).some((link) => tableKey(preview(one, link).position) === tableKey(other));
        const end = previewAll(start, moves).position;
        const rest = effectOf(start, without);
        const gainsNothing = rest.suitJoins >= whole.suitJoins && rest.gapsAfter.length >= whole.gapsAfter.length;
        return fresh && gainsNothing && leadsTo(position, end) && leadsTo(end, position);
      });
    }));

  it('takes a Queen straight to the King that it ends on', () => {
    const log = `[Variant "spider"] [Deal "104"] 3-1 2-1 10-9 3-7 9-7 8-9 3-8 deal
      8-10 8-7 5-7 4-5 5-9 8-2 9-8 10-9 8-9 8-4`;
    expect(hint(log).plan).toEqual(['8-6/1', '2-8/1', '3-2/1', '9-3/4', '9-6/3', '9-1/1']);
  });

  it('puts a Queen on her own King', () =>
    expect(hint('[Variant "spider"] [Deal "33"]').plan[0]).toMatch(/^9-(2|10)\/1$/));
});
