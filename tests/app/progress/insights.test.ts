import { describe, expect, it } from 'vitest';
import { digestOf, mistakesToRetry } from '../../../src/app/training/digest';
import { costText, habitsIn } from '../../../src/app/training/player-habits';
import { themeScores } from '../../../src/app/pages/progress/puzzle-scores';
import { changeText, trendsIn } from '../../../src/app/training/trends';
import { readLog } from '../../../src/formats/read';

const marked = (verdict, loss, idea, lesson, from) => ({ verdict, loss, why: { idea, lesson, from, steps: [{}] } });
const digest = (id, moves, line = 'deal deal deal') =>
  digestOf({ id, title: id, variant: 'spider' }, readLog(`[Variant "spider"] [Deal "1"] ${line}`), {
    moves,
    report: { accuracy: 70 },
  });

describe('a game’s digest', () => {
  const moves = [
    marked('inaccuracy', 0.03, 'a', '', 0),
    marked('mistake', 0.06, 'a', '', 1),
    marked('blunder', 0.2, 'b', '', 2),
  ];

  it('makes a puzzle of each mistake and blunder, the costliest first', () => {
    expect(mistakesToRetry([digest('game', moves)]).map(({ move }) => move)).toEqual([3, 2]);
  });

  it('knows a mistake by its table, whatever the game is called', () => {
    const [ids, again] = ['here', 'there'].map((id) => digest(id, moves).mistakes.map((mistake) => mistake.id));
    expect([new Set(ids).size, again]).toEqual([3, ids]);
  });

  it('has no accuracy if the game was left early', () => {
    expect([digest('short', [], 'deal deal').accuracy, digest('long', []).accuracy]).toEqual([null, 70]);
  });
});

it('habits are ranked by what they cost, not by how often they come', () => {
  const small = marked('inaccuracy', 0.03, 'sort-suits', 'sort-suits', 0);
  const large = marked('blunder', 0.2, 'keep-sure-turns', 'count-sure-turns', 1);
  const habits = habitsIn([
    digest('one', [small, large, small]),
    digest('two', [small, marked('blunder', 0.5, 'unexplained', '', 1)]),
  ]);
  expect(habits.map(({ idea, theme }) => [idea, theme])).toEqual([
    ['keep-sure-turns', 'expose-hidden-cards'],
    ['sort-suits', 'sort-suits'],
  ]);
  expect(costText(habits[0])).toBe('Marked once. It costs you about 10 points of win chance a game.');
});

describe('trends', () => {
  const games = (variant, accuracies, from = 0) =>
    accuracies.map((accuracy, at) => ({ variant, accuracy, game: { id: from + at, created: from + at } })).reverse();
  const recordsOf = (digests) => digests.map(({ variant, game }) => ({ ...game, variant, won: game.id % 2 === 0 }));
  const trendsOf = (digests) => trendsIn(recordsOf(digests), digests);

  it('never compare one variant with another', () => {
    const trends = trendsOf([...games('black-widow', [80, 81, 82], 9), ...games('spider', [50, 51, 52, null])]);
    expect(trends).toMatchObject([
      { variant: 'spider', games: 4, accuracies: [50, 51, 52], change: undefined },
      { variant: 'black-widow', change: undefined },
    ]);
  });

  it('count every game, analysed or not, and take accuracy from the latest 60', () => {
    const all = games(
      'spider',
      Array.from({ length: 100 }, (_, at) => at),
    );
    const [{ games: played, wins, accuracies }] = trendsIn(recordsOf(all), all.slice(0, 70));
    expect([played, wins, accuracies.length, accuracies[0]]).toEqual([100, 50, 60, 40]);
  });

  it('tell a real rise from chance', () => {
    const said = (accuracies) => changeText(trendsOf(games('spider', accuracies))[0].change);
    expect(said([50, 52, 51, 70, 72, 71])).toMatch(/rising/);
    expect(said([40, 70, 55, 45, 75, 60])).toMatch(/chance/);
  });

  it('place a player only from three games on, in a variant that has a yardstick', () => {
    const isPlaced = (variant, accuracies) => trendsOf(games(variant, accuracies))[0].placement !== undefined;
    const placed = [isPlaced('spider', [60, 60]), isPlaced('spider', [60, 60, 60]), isPlaced('spider-1', [60, 60, 60])];
    expect(placed).toEqual([false, true, false]);
  });
});

it('themes are scored by first tries, the weakest first', () => {
  const entries = ['sort-suits', 'sort-suits', 'swap-tails', 'the-endgame'].map((theme, at) => ({
    id: `p${at}`,
    theme,
  }));
  expect(themeScores(entries, { p0: { right: true }, p1: { right: true }, p2: { right: false } })).toEqual([
    { theme: 'swap-tails', tried: 1, right: 0 },
    { theme: 'sort-suits', tried: 2, right: 2 },
  ]);
});
