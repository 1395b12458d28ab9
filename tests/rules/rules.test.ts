import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { append, endOf, lineAfter } from '../../src/game/tree';
import { readLog } from '../../src/formats/read';
import { carry } from '../../src/rules/carry';
import { dealNumber, dealOf, deckOf } from '../../src/rules/deal';
import { legalMoves, refusalOf, statusOf } from '../../src/rules/legal';
import { DEAL, shift, UNDO } from '../../src/rules/move';
import { play } from '../../src/rules/play';
import { cardsOf, hiddenCount } from '../../src/rules/position';
import { namedCards, toSetup } from '../../src/rules/setup';
import { rulesOf, VARIANT_IDS } from '../../src/rules/variant';
import { knownTableOf } from '../../src/rules/view';
import { board, endPosition, faultOf, randomGame, suit } from '../support';

const ups = (log) => endPosition(log).columns.map(({ up }) => cardsOf(up).join(' '));
const games = fc.tuple(fc.constantFrom(...VARIANT_IDS), fc.integer({ min: 1, max: 1e9 }));

describe('lifting', () => {
  it.each([
    ['suit', '9S 8S', undefined],
    ['suit', '9S 8H', '9♠ 8♥ is two suits: Spider lifts only one'],
    ['suit', '9S 8C', '9♠ 8♣ is two suits: Spider lifts only one'],
    ['colour', '9S 8C', undefined],
    ['colour', '9S 8H', '9♠ 8♥ is two colours: Tarantula lifts only one'],
    ['any', '9S 8H', undefined],
    ['any', '9S 7S', '9♠ 7♠ is not a run: cards lift together only when they descend by one'],
  ])('%s: %s', (lift, run, message) => {
    expect(refusalOf(endPosition(board([run, 'TD'], `[Lift "${lift}"]`)), shift(0, 1, 2))?.message).toBe(message);
  });

  it('never lifts a face-down card', () => {
    expect(refusalOf(endPosition(board(['9S | 8S', 'TD'])), shift(0, 1, 2))).toBeDefined();
  });

  it('puts a King on an Ace only where ranks wrap', () => {
    expect(faultOf(() => readLog(board(['KS', 'AS'], '1-2'))).message).toMatch(/a King goes only into an empty column/);
    expect(ups(board(['KS', 'AS'], '[Variant "grounds-for-a-divorce"]', '1-2'))).toEqual(['', 'AS KS']);
  });

  it('carries as many blocks as the gaps allow, in legal single moves', () => {
    const position = endPosition(board(['9S 8H 7C 6D', '', '', 'TH']));
    const moves = carry(position, shift(0, 3, 4));
    expect(moves).toHaveLength(9);
    expect(cardsOf(moves.reduce((at, move) => play(at, move).position, position).columns[3].up).join(' ')).toBe(
      'TH 9S 8H 7C 6D',
    );
    expect(carry(endPosition(board(['9S 8H 7C', '', 'TH'])), shift(0, 2, 3))).toBeUndefined();
  });
});

describe('sets', () => {
  it('leaves a mixed King-to-Ace on the table', () => {
    expect(endPosition(board([suit('S', 'K', '2'), 'AH'], '2-1')).collected).toEqual([]);
  });

  it('does not count a face-down King', () => {
    expect(endPosition(board([`KS | ${suit('S', 'Q', '2')}`, 'AS'], '2-1')).collected).toEqual([]);
  });

  it('takes two sets that one deal completes, turns what they uncover, and undoes it all', () => {
    const log = board([`4D | ${suit('S', 'K', '2')}`, suit('H', 'K', '2')], 'stock: AS AH');
    expect(endPosition(`${log}\ndeal`).collected).toEqual(['S', 'H']);
    expect(ups(`${log}\ndeal`)).toEqual(['4D', '']);
    expect(toSetup(endPosition(`${log}\ndeal undo`))).toEqual(toSetup(endPosition(log)));
  });

  it('reads a win from the position, however it was reached', () => {
    const log = board([suit('S', 'K', '2'), 'AS']);
    expect(
      [log, `${log}\n2-1`, `${log}\n2-1 undo 2-1`, board([suit('S'), ''])].map((text) => statusOf(endPosition(text))),
    ).toEqual(['playing', 'won', 'won', 'won']);
  });

  it('waits for "collect" under the manual rule', () => {
    const log = board([suit('S', 'K', '2'), 'AS'], '[Collect "manual"]', '2-1');
    expect([log, `${log} collect 1`].map((text) => endPosition(text).collected)).toEqual([[], ['S']]);
  });
});

describe('dealing', () => {
  it('is refused over an empty column, with the columns at fault', () => {
    expect(refusalOf(endPosition(board(['4D 9S 2C', '', ''], 'stock: 2S 3S 4S')), DEAL)).toMatchObject({
      code: 'empty-column',
      columns: [1, 2],
    });
  });

  it('has its own message when too few cards are left', () => {
    expect(refusalOf(endPosition(board(['4D', '', '9S'], 'stock: 2S 3S 4S')), DEAL).message).toBe(
      'Too few cards are left to deal: 2 cards cannot fill 3 columns',
    );
  });

  it('fills empty columns in Relaxed Spider, and passes them by in Grounds for a Divorce', () => {
    const dealt = (variant) => ups(board(['9D', '', '9S'], `[Variant "${variant}"]`, 'stock: 2S 3S 4S', 'deal'));
    expect(dealt('relaxed-spider')).toEqual(['9D 2S', '3S', '9S 4S']);
    expect(dealt('grounds-for-a-divorce')).toEqual(['9D 2S', '', '9S 3S']);
  });

  it('ends Spiderette with three cards, on columns 1 to 3', () => {
    expect(
      endPosition('[Variant "spiderette"][Deal "1"] deal deal deal deal').columns.map(({ up }) => up.length),
    ).toEqual([5, 5, 5, 4, 4, 4, 4]);
  });

  it('hides 44 cards in Spider', () => {
    expect(hiddenCount(dealOf(rulesOf('spider'), '1'))).toBe(44);
  });

  it('tells 20-digit numbers apart, and treats 7 and ms7 alike', () => {
    const layout = (number) => toSetup(dealOf(rulesOf('spider'), number));
    expect(layout('27080742659981309267')).not.toEqual(layout('27080742659981309268'));
    expect(layout('7')).toEqual(layout('ms7'));
  });

  it.each(['1,234,567', '1.234.567', '12,34,567', '1 234 567', '#12345-67.'])('reads "%s" as a deal number', (text) => {
    expect(dealNumber(text)).toBe('1234567');
  });

  it.each(['0', '-5', 'abc', 'ms8589934592', '', '1.5', '15.0', '1,50', '.500', '1.2345'])(
    'refuses the deal number "%s"',
    (number) => {
      expect(faultOf(() => dealNumber(number)).code).toBe('bad-deal');
    },
  );
});

describe('in any game', () => {
  it('no card is lost or doubled', () => {
    fc.assert(
      fc.property(games, ([variant, seed]) => {
        const { position } = endOf(randomGame(variant, seed, 120, true).root);
        expect(namedCards(toSetup(position)).sort()).toEqual(deckOf(position.rules).sort());
      }),
    );
  });

  it('undo restores the position and its legal moves', () => {
    fc.assert(
      fc.property(games, ([variant, seed]) => {
        for (const node of lineAfter(randomGame(variant, seed, 30).root)) {
          const { position } = append(node, UNDO);
          expect([toSetup(position), legalMoves(position)]).toEqual([
            toSetup(node.parent.position),
            legalMoves(node.parent.position),
          ]);
        }
      }),
    );
  });
});

describe('the player’s view', () => {
  it('holds no unseen card, and remembers one seen before an undo', () => {
    const log = board(['QD JC | 8S', '9H'], 'stock: 2C 3C');
    expect(JSON.stringify(knownTableOf(endPosition(log)))).not.toMatch(/QD|JC|2C|3C/);
    expect(knownTableOf(endPosition(`${log}\n1-2 undo`)).columns[0]).toEqual({
      unseen: 1,
      remembered: ['JC'],
      up: ['8S'],
    });
    expect(lineAfter(readLog(`${log}\n1-2 undo 1-2`).root).map(({ fresh }) => fresh)).toEqual([true, false, false]);
  });
});
