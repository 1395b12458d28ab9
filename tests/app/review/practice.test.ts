import { describe, expect, it } from 'vitest';
import { decisionsIn } from '../../../src/analysis/decisions';
import { tasks } from '../../../src/api/tasks';
import { movesIn, playOut } from '../../../src/app/pages/review/engine-lines';
import { Practice, scoreFor } from '../../../src/app/pages/review/practice';
import { decidingMoments, decisionsAt, everyMistake } from '../../../src/app/pages/review/questions';
import { Review } from '../../../src/app/pages/review/review';
import { retryRuling } from '../../../src/app/pages/review/rulings';
import { adviserFor } from '../../../src/engine/adviser';
import { readLog } from '../../../src/formats/read';
import { writeLog, writeLogTo } from '../../../src/formats/write';
import { DEAL, shift } from '../../../src/rules/move';
import { board } from '../../support';
import { markedGame } from './marked-game';

describe('a round', () => {
  const game = readLog(board(['2D | 8S', '9H', '9D', '3C', 'KC'], 'stock: JC JS JD JH QC'));
  const question = { from: game.root, played: ['deal'], loss: 0.1, best: [], commentary: [] };
  const [SOLVED, WRONG] = [
    { outcome: 'solved', text: '', loss: 0 },
    { outcome: 'wrong', text: '', loss: 0.04 },
  ];

  /** A round whose rulings the test gives out by hand. */
  function round(kind) {
    const asked = [];
    const referee = () => new Promise((rule) => asked.push(rule));
    return { asked, practice: Practice.of(kind, game, [question, question], referee) };
  }

  it('never takes the ruling on one line for that on another', async () => {
    const { asked, practice } = round('mistakes');
    const first = practice.move(shift(0, 1, 1));
    practice.retry();
    const second = practice.move(DEAL);
    asked[0](SOLVED);
    await first;
    expect([practice.ruling, practice.solved]).toEqual([undefined, 0]);
    asked[1](WRONG);
    await second;
    expect([practice.ruling, practice.solved]).toEqual([WRONG, 0]);
  });

  it.each([
    ['mistakes', false, 1],
    ['mistakes', true, 0],
    ['guess', false, 0],
  ])('in %s, with the answer shown: %s, a right second try solves %i', async (kind, isShown, solved) => {
    const { asked, practice } = round(kind);
    for (const ruling of [WRONG, SOLVED]) {
      const judged = practice.move(DEAL);
      asked.at(-1)(ruling);
      await judged;
      if (isShown) practice.reveal();
      practice.retry();
    }
    expect([practice.solved, practice.score]).toEqual([solved, scoreFor(WRONG.loss)]);
  });

  it('stops at a new card, and leaves the game alone', async () => {
    const { asked, practice } = round('guided');
    const before = writeLog(game);
    void practice.move(shift(0, 1, 1));
    await practice.move(DEAL);
    expect([asked.length, practice.cursor.node.ply, writeLog(game)]).toEqual([1, 1, before]);
  });
});

describe('the questions of a game', () => {
  const { game, analysis } = markedGame();
  const review = Review.of(game);
  review.analysis = analysis;
  const referee = async (question, tried) =>
    retryRuling(
      tasks.retry(writeLogTo(tried.game, tried.node), question.from.ply, question.played),
      question,
      tried.node,
    );

  it('are as many as the report’s mistakes, and each is solved by its line to learn and not by the line played', async () => {
    const questions = everyMistake(review);
    const { mistake, blunder } = review.analysis.report.counts;
    expect(questions).toHaveLength(mistake + blunder);
    const practice = Practice.of('mistakes', game, questions, referee);
    for (const [index, { from, played, marked }] of questions.entries()) {
      for (const [line, solved] of [
        [played, index],
        [movesIn(marked.why.steps), index + 1],
      ]) {
        practice.goTo(index);
        for (const move of playOut(from.position, line).moves) await practice.move(move);
        expect(practice.solved).toBe(solved);
      }
    }
  });

  it('guide through the costliest marks, in the order of the game', () => {
    const moments = decidingMoments(review);
    const losses = review.analysis.moves.map(({ loss }) => loss).sort((a, b) => b - a);
    expect(moments.map(({ loss }) => loss).sort((a, b) => b - a)).toEqual(losses.slice(0, moments.length));
    expect(moments.map(({ from }) => from.ply)).toEqual(moments.map(({ from }) => from.ply).sort((a, b) => a - b));
  });

  it('to guess start at a new card, and pass over a table with only one plan', () => {
    const questions = decisionsAt(review, decisionsIn(adviserFor('quick'), game.root));
    expect(questions.length).toBeGreaterThan(2);
    expect(questions.every(({ from, played }) => (from.fresh || from.sets.length > 0) && played.length > 0)).toBe(true);
    const forced = readLog(board(['2D | 8S', '9H', 'KC'], '1-2 {The only move.}'));
    const open = readLog(board(['2D | 8S', '9H', '3C | 8D'], '1-2 {A choice.}'));
    expect([forced, open].map(({ root }) => decisionsIn(adviserFor('quick'), root))).toEqual([[], [0]]);
  });
});
