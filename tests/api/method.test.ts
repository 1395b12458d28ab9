import { describe, expect, it } from 'vitest';
import { hint } from '../../src/api';
import { reply } from '../../src/api/protocol';
import { board, faultOf } from '../support';

const ask = (request) => JSON.parse(reply(JSON.stringify(request)));
const TWO_GAPS = board(['1 | 2S KH', '', '']);

describe('the level "method"', () => {
  it('gives a plan at the sight that is asked for, 3 by default', () => {
    expect(hint(TWO_GAPS, { level: 'method' })).toMatchObject({
      plan: ['1-2/1', '1-3/1'],
      winChance: null,
      steps: [{ moves: ['1-2/1', '1-3/1'], runMoves: 2 }],
    });
    expect(ask({ op: 'hint', log: TWO_GAPS, level: 'method', sight: 1 })).toMatchObject({ plan: [], candidates: [] });
  });

  it('gives the remaining steps after each one, through a whole game', () => {
    let log = '[Variant "spiderette"][Deal "3"]';
    let [deals, rest] = [0, []];
    for (let found; (found = hint(log, { level: 'method' })).plan.length > 0;) {
      if (rest.length > 0) expect(found.steps).toEqual(rest);
      expect(found.winChance).toBeGreaterThanOrEqual(0);
      const [step, ...later] = found.steps;
      [log, rest] = [`${log} ${step.moves.join(' ')}`, later];
      deals += Number(step.moves[0] === 'deal');
    }
    expect(deals).toBe(4);
  });

  it('simulates', () => {
    const run = ask({ op: 'simulate', variant: 'spider-1', games: 2, level: 'method', sight: 2 });
    expect(run).toMatchObject({ level: 'method', sight: 2, games: 2 });
  });

  it('refuses a sight out of range, and is no level of analysis', () => {
    expect(faultOf(() => hint(TWO_GAPS, { level: 'method', sight: 6 })).message).toMatch(/"sight" is .* 1 to 5/);
    expect(ask({ op: 'analyse', log: TWO_GAPS, level: 'method' }).error.message).toBe('"level" is "quick" or "deep"');
  });
});

describe('the run moves of a step', () => {
  it('count a carry as one, even where it turns a card before it is done, and a deal as none', () => {
    const carry = hint(board(['1 | 9C 8S', 'KH TD', '']), { level: 'method' });
    expect(carry.steps).toMatchObject([{ moves: ['1-3/1', '1-2/1'], runMoves: 1 }]);
    expect(hint(board(['KS', 'KH'], 'stock: 2')).steps).toMatchObject([{ moves: ['deal'], runMoves: 0 }]);
  });
});
