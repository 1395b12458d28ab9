import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { cardsLeft, faultOf, gameOfDraft, totalProblem } from '../../../../src/app/opening/check-draft';
import { DRAFT, openingDraft, otherLayout, typedAt, withVariant } from '../../../../src/app/opening/draft';
import { writeLog } from '../../../../src/formats/write';
import { VARIANT_IDS } from '../../../../src/rules/variant';

const ROW = '8S 9H KC 2D TS 5C 7H QD 3S 4H'.split(' ');

function draftOf(changes = {}, columnChanges = {}) {
  const opening = openingDraft('spider');
  const columns = opening.columns.map(({ down }, at) => ({ down, up: ROW[at], ...columnChanges[at + 1] }));
  return { ...opening, columns, ...changes };
}

describe('a draft', () => {
  it.each(VARIANT_IDS)('loses nothing by a visit to %s', (variant) => {
    for (const draft of [draftOf(), draftOf({ stock: 30, collected: 'S' }, { 9: { down: 1 } })]) {
      const back = withVariant(withVariant(draft, variant), 'spider');
      expect({ ...back, columns: back.columns.slice(0, 10) }).toEqual(draft);
    }
  });

  it('takes the opening counts of another game, if its own were untouched', () => {
    expect(writeLog(gameOfDraft(withVariant(draftOf(), 'spiderette')))).toMatch(/1: 8S\n2: 1 \| 9H[^]*stock: 24/);
  });

  it('takes ranks alone in a one-suit game, and any two suits in a two-suit one', () => {
    const inSuit = (suit) => Object.fromEntries(ROW.map((card, at) => [at + 1, { up: card[0] + suit }]));
    expect(writeLog(gameOfDraft(draftOf({ variant: 'spider-1' }, inSuit(''))))).toContain('5: 4 | TS');
    const diamonds = draftOf({ variant: 'spider-2' }, inSuit('D'));
    expect(gameOfDraft(diamonds).root.position.rules.suits).toEqual(['S', 'D']);
    expect(cardsLeft(diamonds)).toContain('AC');
  });

  it('opens as the first release stored it, with a field left empty', () => {
    const stored = { variant: 'spider', columns: [{ down: '', up: '9S' }], stock: '', collected: '' };
    expect(v.parse(DRAFT, stored)).toEqual({ ...stored, columns: [{ down: 0, up: '9S' }], stock: 0 });
  });

  it('is offered the other layout of face-down cards, only at the opening of a game that has one', () => {
    const other = otherLayout(draftOf());
    expect(other).toEqual([5, 5, 5, 5, 4, 4, 4, 4, 4, 4]);
    const laid = draftOf({ columns: other.map((down) => ({ down, up: '' })) });
    expect(otherLayout(laid)).toEqual([5, 4, 4, 5, 4, 4, 5, 4, 4, 5]);
    const others = [draftOf({}, { 1: { down: 3 } }), openingDraft('spiderette'), openingDraft('big-spider')];
    expect(others.map(otherLayout)).toEqual([undefined, undefined, undefined]);
  });

  // A bar is the caret, and two bars enclose a selection.
  it.each([
    ['|', '8♥', '8♥|'],
    ['9♠ 7♠|', '8♥', '9♠ 7♠ 8♥|'],
    ['9♠| 7♠', '8♥', '9♠ 8♥| 7♠'],
    ['9♠ |7♠', '8♥', '9♠ 8♥| 7♠'],
    ['1|0♠ 7♠', '8♥', '10♠ 8♥| 7♠'],
    ['|9♠', '8♥', '8♥| 9♠'],
    ['9♠ |5|♣ 7♠', '8♥', '9♠ 8♥| 7♠'],
    ['9♠ 10♥ |', undefined, '9♠|'],
    ['9♠ 10♥| 7♠', undefined, '9♠| 7♠'],
    ['9♠ |10♥ 7♠|', undefined, '9♠|'],
    ['|9♠', undefined, '|9♠'],
  ])('with %s, the pad’s %s gives %s', (before, card, after) => {
    const [text, start] = [before.replaceAll('|', ''), before.indexOf('|')];
    const typed = typedAt({ text, start, end: Math.max(start, before.lastIndexOf('|') - 1) }, card);
    expect(`${typed.text.slice(0, typed.start)}|${typed.text.slice(typed.end)}`).toBe(after);
  });
});

describe('the check of a draft', () => {
  it('passes a whole table', () =>
    expect([faultOf(draftOf()), totalProblem(draftOf())]).toEqual([undefined, undefined]));

  it.each([
    [draftOf({ stock: 4 }), { text: expect.stringContaining('With 4 deals left, it holds 40'), stock: 40 }],
    [draftOf({ stock: -10 }), { text: expect.stringMatching(/stock.*0 or more/) }],
    [draftOf({ stock: 45 }), { text: expect.stringContaining('50, 40, 30, 20, 10 or 0') }],
    [draftOf({ stock: 60 }), { text: expect.stringContaining('50 cards at most') }],
    [draftOf({}, { 3: { up: 'QX' } }), { text: expect.stringContaining('In column 3: "QX" is not'), columns: [2] }],
    [draftOf({}, { 3: { up: '' } }), { columns: [2] }],
    [draftOf({}, { 3: { down: -1 } }), { columns: [2] }],
    [draftOf({}, { 3: { up: '8S' }, 7: { up: '8S' } }), { text: expect.stringContaining('8♠'), columns: [0, 2, 6] }],
    [draftOf({}, { 2: { down: 44 } }), { text: expect.stringContaining('40 cards too many'), columns: [1] }],
    [draftOf({}, { 2: { up: 'AS 2S 3S 4S 5S 6S 7S 8H 9S JS QS' } }), { stock: 40 }],
    [draftOf({}, { 3: { up: 'KQJT98765432As' } }), { text: expect.stringContaining('a complete set'), columns: [2] }],
    [draftOf({ variant: 'spider-2' }), { columns: [2] }],
    [draftOf({ collected: '2' }), { text: expect.stringContaining('one suit for each') }],
  ])('names what is wrong: %#', (draft, problem) => expect(faultOf(draft)).toMatchObject(problem));

  it('lets missing cards pass, but counts them', () => {
    const draft = draftOf({}, { 1: { down: 4 } });
    expect(faultOf(draft)).toBeUndefined();
    expect(totalProblem(draft).text).toContain('1 card too few: 43 face down, 10 face up and 50 in the stock make 103');
  });
});
