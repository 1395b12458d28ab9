import { describe, expect, it } from 'vitest';
import { hint, solve } from '../../src/api';
import { readLog } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { moveText } from '../../src/rules/move';
import { VARIANT_IDS } from '../../src/rules/variant';
import { stepsOf, writtenSteps } from '../../src/wording/steps';
import { falseStepClaims } from '../analysis/claims';
import { board, randomGame, replayText, suit } from '../support';

const movesOf = ({ root }) => lineAfter(root).map(({ action }) => action);

function stepsIn(columns, ...rest) {
  const game = readLog(board(columns, ...rest));
  return stepsOf(game.root.position, movesOf(game));
}

describe('a step', () => {
  it.each([
    ['Turn column 1: 8♠ onto 9♥', ['2D | 8S', '9H'], '1-2'],
    ['Empty column 1: 3♦ onto 4♣, then 8♠ onto 9♥', ['8S 3D', '9H', 'KS 4C'], '1-3 1-2'],
    ['Join in suit: 8♠ onto 9♠', ['KD 8S', 'KH 9S'], '1-2'],
    ['Swap 8♠ and 8♥ through the gap, to join 8♥ to 9♥ and 8♠ to 9♠', ['9H 8S', '9S 8H', ''], '1-3 2-1/1 3-2'],
    ['Join in suit: carry 10♠ 9♦ onto J♠ through the gap', ['KC TS 9D', 'KH JS', ''], '1-3 1-2 3-2'],
    ['Empty column 1: carry 10♠ 9♦ onto J♥ using the spare 10♣', ['TS 9D', 'JH', 'KS TC'], '1-3 1-2 3-2/1'],
    [
      'Join 5♥ to 6♥: 9♣ into the gap, 5♥ onto 6♥, then 9♣ onto 10♦, and you have the gap back',
      ['TD 5H 9C', 'KS 6H', ''],
      '1-3 1-2 3-1',
    ],
    ['Fill the gap and deal: 4♦ into the gap', ['KS 4D', ''], 'stock: 2C 2H', '1-2 deal'],
    ['Collect the spades and win: A♠ onto 2♠', [suit('S', 'K', '2'), 'AS'], '2-1'],
    ['Uncover K♦: 8♠ onto 9♥', ['KD 8S', 'KH 9H'], '1-2'],
    ['Join in suit: 8♠ from column 1 onto 9♠', ['KD 8S', 'KH 9S', 'KC 8S'], '1-2'],
    ['Join in suit: 8♠ onto 9♠ in column 3', ['KD 8S', 'KH 9S', 'KC 9S'], '1-3'],
  ])('reads "%s"', (text, columns, ...rest) => {
    expect(stepsIn(columns, ...rest).map((step) => step.text)).toEqual([text]);
  });

  it('that only prepares says for what', () => {
    const steps = stepsIn(['KD 9D 4C', 'KH 5H', 'KS 6C', '2D | 8S 5D'], '1-2 4-3 4-1');
    expect(steps.map(({ text }) => text).join('; ')).toMatch(/^(Turn column 4|Uncover 9♦ for 8♠): 4♣ onto 5♥/);
    const long = stepsIn(['KD 9D 4C JC AC', 'KH 5H', 'KS QH', 'KC 2H', '7C', '2D | 8S 6D'], '1-4 1-3 1-2 6-5 6-1');
    expect(long[0].text).toMatch(/^(Get ready to turn column 6|Uncover .* for .*):/);
    expect(long.at(-1).text).toMatch(/^Turn column 6: /);
  });

  it('lights the cards that it names, and never names the card that it turns', () => {
    const [step] = stepsIn(['2D | 8S', '9H', 'KC'], '1-2');
    expect([step.cards.toSorted(), step.columns]).toEqual([
      [1, 2],
      [0, 1],
    ]);
    expect(step.text).not.toContain('2♦');
  });
});

describe('the steps of any line', () => {
  const games = [
    ...['spider', 'black-widow', 'spiderette'].map((name) => [name, readLog(replayText(name))]),
    ...VARIANT_IDS.map((variant) => [`random ${variant}`, randomGame(variant, 7, 120)]),
  ];

  it.each(games)('hold its moves in order, and say only what is so: %s', (_, game) => {
    const steps = writtenSteps(game.root.position, movesOf(game));
    expect(steps.flatMap(({ moves }) => moves)).toEqual(movesOf(game).map(moveText));
    expect(falseStepClaims(game.root.position, steps, true)).toEqual([]);
  });

  it('are caught out by the check when they are wrong', () => {
    const { position } = readLog(board(['2D | 8S', '9H', 'KC'])).root;
    const wrong = ['Empty column 1: 8♠ onto 9♥', 'Turn column 1: 8♠ onto K♣', 'Turn column 3: 8♠ onto 9♥', 'Play well'];
    for (const text of wrong) expect(falseStepClaims(position, [{ text, moves: ['1-2'] }])).toHaveLength(1);
  });

  it('come with every hint, candidate and solution', () => {
    const log = '[Variant "spider-1"] [Deal "5"]';
    const found = hint(log);
    for (const { plan, steps } of [found, ...found.candidates])
      expect(steps.flatMap(({ moves }) => moves)).toEqual(plan);
    const { moves, steps } = solve(board([suit('S', 'K', '4'), 'AS | 2S', '3S']));
    expect(steps.flatMap((step) => step.moves)).toEqual(moves);
    expect(steps.at(-1).text).toContain('and win');
  });
});
