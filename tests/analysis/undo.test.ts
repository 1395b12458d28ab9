import { describe, expect, it } from 'vitest';
import { analyse } from '../../src/api';
import { analyseGame, analyserOf } from '../../src/api/replies';
import { readLog } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { weakGame } from '../../src/research/weak-players';
import { moveText } from '../../src/rules/move';
import { falseClaims } from './claims';

const START = '[Variant "spider"] [Deal "7005"]';
const line = lineAfter(weakGame('novice', 'spider', 7005).root)
  .slice(0, 30)
  .map(({ action }) => moveText(action));
const plain = analyse(`${START} ${line.join(' ')}`);
const standing = ({ moves }) => moves.filter(({ move, tried }) => move !== 'undo' && !tried);
const judgements = (analysis) =>
  standing(analysis).map(({ move, verdict, loss, why }) => [move, verdict, loss, why?.text]);
const totals = ({ report: { accuracy, losses, luck, counts, story, advice } }) => ({
  accuracy,
  losses,
  luck,
  counts,
  story,
  advice,
});

describe('a move that is undone and played again', () => {
  const pairs = line.flatMap((move, at) => (at % 2 === 1 ? [move, 'undo', 'undo', line[at - 1], move] : [move]));

  it.each([
    ['at once', line.flatMap((move) => [move, 'undo', move])],
    ['two at a time', pairs],
    ['from the very start', [...line, ...line.map(() => 'undo'), ...line]],
  ])('keeps its first verdict and is counted once: %s', (_, moves) => {
    const game = readLog(`${START} ${moves.join(' ')}`);
    const analysis = analyseGame(game, 'quick');
    expect(plain.moves.some(({ why }) => why)).toBe(true);
    expect(judgements(analysis)).toEqual(judgements(plain));
    expect(totals(analysis)).toEqual(totals(plain));
    expect(analysis.moves.at(-1).winChance).toBeCloseTo(plain.moves.at(-1).winChance, 9);
    expect(falseClaims(game, analysis)).toEqual([]);
  });
});

describe('a try', () => {
  it('is no blunder, and is in no total', () => {
    const { moves, report } = analyse(`${START} deal undo deal undo deal undo`);
    expect(moves.map(({ tried }) => tried)).toEqual([true, undefined, true, undefined, true, undefined]);
    expect(moves.every(({ verdict, loss, notes }) => verdict === 'good' && loss === 0 && notes.length === 0)).toBe(
      true,
    );
    expect(report).toMatchObject({ losses: 0, luck: 0, tries: 3, accuracy: null, focus: null, moments: [] });
    expect(Object.values(report.counts)).toEqual([0, 0, 0, 0, 0]);
  });

  it('changes nothing that was said before it, although it shows new cards', () => {
    const first = line.slice(0, 3).join(' ');
    const looked = analyse(`${START} ${first} deal undo ${line[3]}`);
    expect(looked.moves.slice(0, 3)).toEqual(analyse(`${START} ${first}`).moves);
  });

  it('makes no more work when it is made again', () => {
    const work = (times) =>
      analyserOf(readLog(`${START} ${`${line[0]} undo `.repeat(times)}`), 'quick').stretches.length;
    expect(work(50)).toBe(work(2));
  });
});

it('gives a stretch the same key only where it is judged the same, as a game with undos grows', () => {
  const moves = [line[0], 'deal', 'undo', line[1], 'undo', line[1], line[2], 'undo', 'undo', 'deal'];
  const judged = new Map();
  for (let length = 1; length <= moves.length; length++) {
    const analyser = analyserOf(readLog(`${START} ${moves.slice(0, length).join(' ')}`), 'quick');
    analyser.stretches.forEach((_, index) => {
      const stretch = analyser.judge(index);
      expect(judged.get(analyser.keyOf(index)) ?? stretch).toEqual(stretch);
      judged.set(analyser.keyOf(index), stretch);
      analyser.add(stretch);
    });
    expect(analyser.result().moves).toHaveLength(length);
  }
});
