import { describe, expect, it } from 'vitest';
import { countOf } from '../../src/method/count';
import { LineFinder, MOST_LINES } from '../../src/method/lines';
import { methodFor } from '../../src/method/method';
import { methodLine, methodLineAfter } from '../../src/method/plan';
import { isLast, preparesDeal, sightLineOf, withinSight } from '../../src/method/steps';
import { dealOf } from '../../src/rules/deal';
import { isPlayable } from '../../src/rules/line';
import { moveText } from '../../src/rules/move';
import { endsPlan, play, playEach } from '../../src/rules/play';
import { emptyColumns, isWon, tableKey } from '../../src/rules/position';
import { rulesOf, VARIANT_IDS } from '../../src/rules/variant';
import { blind } from '../../src/rules/view';
import { board, endPosition, suit } from '../support';

const texts = (steps) => steps.map(({ moves }) => moves.map(moveText).join(' '));
const TWO_GAPS = board(['1 | 2S KH', '', '']);
const planOn = (log, sight?) => texts(methodLine(endPosition(log), sight).steps);

/** Each plan of a game that the method plays. The rules check every move. */
function plansIn(rules, deal, sight) {
  const plans = [];
  for (let position = dealOf(rules, String(deal)); ;) {
    const line = methodLine(position, sight);
    if (line.moves.length === 0) return plans;
    plans.push(line);
    for (const move of line.moves) position = play(position, move).position;
  }
}

function expectWithinSight(line, sight) {
  const { count, dealCount } = methodFor(line.start.rules);
  const deals = line.moves.at(-1).kind === 'deal';
  expect(isPlayable(line)).toBe(true);
  expect(playEach(line.start, line.moves).map(endsPlan).indexOf(true)).toBe(line.moves.length - 1);
  for (const { runMoveCount } of line.steps) expect(runMoveCount).toBeLessThanOrEqual(sight);
  for (const { before, after } of line.steps.slice(0, -1)) {
    const raises = (weights) => countOf(after, weights) > countOf(before, weights);
    const fills = emptyColumns(after).length < emptyColumns(before).length;
    expect(raises(count) || (deals && (fills || raises(dealCount)))).toBe(true);
  }
  expect(isLast(line.steps.at(-1).kind)).toBe(true);
  expect(withinSight(line, sight)?.moves).toEqual(line.moves);
}

const GAMES = [
  ...VARIANT_IDS.map((variant) => [variant, rulesOf(variant)]),
  ['manual collection', { ...rulesOf('spider-1'), collect: 'manual' }],
  ['a lift tag', { ...rulesOf('spiderette'), lift: 'any' }],
];

describe.each(GAMES.map(([name, rules], index) => ({ name, rules, index })))('$name', ({ rules, index }) => {
  it('keeps every promise of the level "method"', () => {
    for (const deal of rules.packs === 1 ? [1, 2, 3, 4, 5] : [1]) {
      const sight = rules.packs > 2 ? 2 : [3, 2, 3, 4, 1][(index + deal - 1) % 5];
      const met = [];
      for (const line of plansIn(rules, deal, sight)) {
        const { start, steps } = line;
        expectWithinSight(line, sight);
        expect(methodLine(blind(start), sight).moves).toEqual(line.moves);
        met.push(...steps.map(({ before }) => tableKey(before)));
        if (steps.length === 1) continue;
        const rest = texts(steps.slice(1));
        expect(texts(methodLineAfter(start, steps[0].moves, sight).steps)).toEqual(rest);
        if (!preparesDeal(steps[0].kind)) expect(texts(methodLine(steps[0].after, sight).steps)).toEqual(rest);
      }
      expect(new Set(met).size).toBe(met.length);
    }
  });
});

describe('the method', () => {
  it('takes a safe step before it turns', () => {
    expect(planOn(board(['1 | 4D', '5C', '8H', '1 | KS 9H']))).toEqual(['3-4/1', '1-2/1']);
  });

  it('sees only as far as its sight', () => {
    expect(planOn(TWO_GAPS, 2)).toEqual(['1-2/1 1-3/1']);
    expect(planOn(TWO_GAPS, 1)).toEqual([]);
  });

  it('does not empty a column only to fill it with the same card', () => {
    expect(planOn(board(['8H', 'KS 9C'], 'stock: 2'))).toEqual(['deal']);
  });

  it('collects a standing set, but not one that the deal needs', () => {
    expect(planOn(board([suit('S'), '4H'], '[Collect "manual"]'))).toEqual(['collect 1']);
    const line = methodLine(endPosition(board([suit('S', 'K', '2'), 'AS', '4H'], 'stock: 3')));
    expect(line.steps.at(-1).kind).toBe('deal');
  });

  it('ends no step out of sight where a set falls together part of the way through a swap', () => {
    const columns = [suit('C', 'Q', '3'), '3D 2D', `4D 3D 2D AD ${suit('D', 'K', '6')}`, '', '', 'AD KC 5D', ''];
    const log = board([...columns, `2C AC ${suit('D', 'K', '4')}`], '[Variant "grounds-for-a-divorce"]');
    expectWithinSight(methodLine(endPosition(log), 2), 2);
  });

  it('wins a small board, and sorts one that cannot be won', () => {
    const { steps } = methodLine(endPosition(board([suit('S', 'K', '5'), suit('S', '4', 'A')])));
    expect(isWon(steps.at(-1).after)).toBe(true);
    expect(planOn(board(['KS 9H', 'KC 8H']))).toEqual(['2-1/1']);
  });

  it('goes on past a card that was seen before an undo', () => {
    expect(planOn(board(['?? 3D | 4D', '1 | 5D'], '1-2 undo'))).toEqual(['1-2/1', '1-2/1']);
  });
});

describe('lines within sight', () => {
  it('lists the method’s line first, and then others that are within sight', () => {
    const plans = plansIn(rulesOf('spider'), 7, 3).filter((_, index) => index % 5 === 0);
    const lists = plans.map(({ start, moves }) => {
      const lines = new LineFinder(start.rules, 3).linesFrom(start, true).map((steps) => sightLineOf(start, steps));
      expect(lines[0].moves).toEqual(moves);
      for (const line of lines) expectWithinSight(line, 3);
      return lines;
    });
    expect(Math.max(...lists.map((lines) => lines.length))).toBe(MOST_LINES);
  });

  it('refuses a line with a step that only prepares, or with no end', () => {
    const start = endPosition(TWO_GAPS);
    const { moves } = methodLine(start, 3);
    expect(withinSight({ start, moves }, 3).steps.length).toBe(1);
    expect(withinSight({ start, moves }, 1)?.moves).toBeUndefined();
    expect(withinSight({ start, moves: moves.slice(0, -1) }, 3)).toBeUndefined();
  });
});
