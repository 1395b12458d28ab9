// @vitest-environment happy-dom
import { flushPromises } from '@vue/test-utils';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { reactive } from 'vue';
import { decisionsIn } from '../../../src/analysis/decisions';
import { tasks } from '../../../src/api/tasks';
import { ReviewRound, scoreFor, usePracticeRounds } from '../../../src/app/pages/review/retry/practice-rounds';
import { decidingMoments, decisionsAt, everyMistake } from '../../../src/app/pages/review/retry/questions';
import { Review } from '../../../src/app/pages/review/review';
import { adviserFor } from '../../../src/engine/adviser';
import { readLog } from '../../../src/formats/read';
import { writeLog } from '../../../src/formats/write';
import { afterHelp, afterRuling, UNTRIED } from '../../../src/practice/try';
import { board } from '../../support';
import { playerAt } from '../practice/player';
import { markedGame } from './marked-game';

vi.mock('../../../src/app/workers/engine-workers', () => ({
  engineWorkers: { hint: { ask: async (task) => task(tasks) } },
}));
afterEach(() => sessionStorage.clear());

it.each([
  ['mistakes', undefined, 1],
  ['mistakes', 'hint', 0],
  ['mistakes', 'solution', 0],
  ['guess', undefined, 0],
])('in %s, with the help %s, a right second try solves %i', (kind, help, solved) => {
  const round = new ReviewRound(kind, 'game', [{ id: '1' }]);
  const wrong = afterRuling(UNTRIED, { state: 'failed', answer: { loss: 0.04 } });
  round.tries[0].value = afterRuling(help ? afterHelp(wrong, help) : wrong, { state: 'solved' });
  expect([round.solvedCount, round.score]).toEqual([solved, scoreFor(0.04)]);
});

describe('the questions of a game', () => {
  const { game, analysis } = markedGame();
  const review = Review.of(game);
  review.analysis = analysis;

  it('are as many as the report’s mistakes, and each is solved by its line to learn and not by the line played', async () => {
    const before = writeLog(game);
    const questions = everyMistake(review);
    const { mistake, blunder } = review.analysis.report.counts;
    expect(questions).toHaveLength(mistake + blunder);
    for (const question of questions) {
      const { attempt, play } = playerAt(question);
      await play(question.played);
      await expect.poll(() => attempt.ruling?.message).toMatch(/^That ends on the same table as your line.*\. \S/);
      attempt.restart();
      expect((await play(question.solution)).state).toBe('solved');
    }
    expect(writeLog(game)).toBe(before);
  });

  it('make a round that survives a reload, and starts afresh once it is over', async () => {
    const first = usePracticeRounds(review, { state: 'done' });
    await first.enter('mistakes');
    await playerAt(first.current.question, first.current.tries[0]).play(first.current.question.solution);
    first.current.goTo(1);

    const judging = reactive({ state: 'running' });
    const second = usePracticeRounds(review, judging);
    judging.state = 'done';
    await flushPromises();
    expect([second.current.kind, second.current.index.value, second.current.solvedCount]).toEqual(['mistakes', 1, 1]);
    second.current.goTo(second.current.questions.length);
    await second.enter('mistakes');
    expect([second.current.index.value, second.current.solvedCount]).toEqual([0, 0]);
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
    expect(questions.every(({ from, nodes }) => (from.fresh || from.sets.length > 0) && nodes.length > 0)).toBe(true);
    const forced = readLog(board(['2D | 8S', '9H', 'KC'], '1-2 {The only move.}'));
    const open = readLog(board(['2D | 8S', '9H', '3C | 8D'], '1-2 {A choice.}'));
    expect([forced, open].map(({ root }) => decisionsIn(adviserFor('quick'), root))).toEqual([[], [0]]);
  });
});
