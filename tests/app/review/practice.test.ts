// @vitest-environment happy-dom
import { flushPromises } from '@vue/test-utils';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { nextTick, ref } from 'vue';
import { tasks } from '../../../src/api/tasks';
import { ReviewRound, usePracticeRounds } from '../../../src/app/pages/review/retry/practice-rounds';
import { retriesAt } from '../../../src/app/pages/review/retry/questions';
import { Review } from '../../../src/app/pages/review/review';
import { writeLog } from '../../../src/formats/write';
import { afterHelp, afterRuling, UNTRIED } from '../../../src/practice/try';
import { playerAt } from '../practice/player';
import { markedGame } from './marked-game';

vi.mock('../../../src/app/workers/engine-workers', () => ({
  engineWorkers: { hint: { ask: async (task) => task(tasks) } },
}));
afterEach(() => sessionStorage.clear());

it.each([
  ['marks', undefined, 1],
  ['marks', 'hint', 0],
  ['marks', 'solution', 0],
  ['guess', undefined, 0],
])('in %s, with the help %s, a right second try solves %i', (kind, help, solved) => {
  const round = new ReviewRound(kind, 'game', [{ id: '1' }]);
  const wrong = afterRuling(UNTRIED, { state: 'failed', answer: { avoidable: 0.04 } });
  round.tries[0].value = afterRuling(help ? afterHelp(wrong, help) : wrong, { state: 'solved' });
  expect(round.score).toBe(solved);
});

describe('the questions of a game', () => {
  const { game, analysis } = markedGame();
  function opened() {
    const review = Object.assign(Review.of(game), { analysis });
    const standard = ref({ level: 'quick', sight: 3 });
    return { review, standard, rounds: usePracticeRounds(review, standard) };
  }

  it('are as many as the report’s marks, and each is solved by its better line and not by the line played', async () => {
    const before = writeLog(game);
    const { review } = opened();
    const questions = retriesAt(review, review.line);
    const { inaccuracy, mistake, blunder } = analysis.report.counts;
    expect(questions).toHaveLength(inaccuracy + mistake + blunder);
    for (const question of questions) {
      const { attempt, play } = playerAt(question);
      await play(question.played);
      await expect.poll(() => attempt.ruling?.state).toBe('failed');
      expect(attempt.ruling.answer.avoidable).toBeCloseTo(analysis.moves[question.nodes[0].ply - 1].avoidable, 2);
      attempt.restart();
      expect((await play(question.solution)).state).toBe('solved');
    }
    expect(writeLog(game)).toBe(before);
  });

  it('make a round that survives a reload, and starts afresh once it is over', async () => {
    const first = opened().rounds;
    await first.enter('marks');
    await playerAt(first.current.question, first.current.tries[0]).play(first.current.question.solution);
    first.current.goTo(1);

    const { review, rounds } = opened();
    review.open('practice');
    await flushPromises();
    expect([rounds.current.kind, rounds.current.index.value, rounds.current.score]).toEqual(['marks', 1, 1]);
    rounds.current.goTo(rounds.current.questions.length);
    await rounds.enter('marks');
    expect([rounds.current.index.value, rounds.current.score]).toEqual([0, 0]);
  });

  it('open at the moment that is chosen, which stays solved at that sight alone', async () => {
    const { rounds, standard } = opened();
    const { move } = analysis.report.moments[1];
    await rounds.tryMoment(move);
    const { question, tries } = rounds.current;
    expect([question.from.ply, rounds.isSolved(move)]).toEqual([move - 1, false]);
    await playerAt(question, tries[1]).play(question.solution);
    expect(rounds.isSolved(move)).toBe(true);
    standard.value = { level: 'quick', sight: 4 };
    await nextTick();
    expect([rounds.current, rounds.isSolved(move)]).toEqual([undefined, false]);
  });

  it('to guess are only some of the tables with a new card, and each has a line that is right', async () => {
    const { review, rounds } = opened();
    await rounds.enter('guess');
    const { questions, tries } = rounds.current;
    expect(questions.every(({ from }) => !from.parent || from.fresh || from.sets.length > 0)).toBe(true);
    expect(questions.length).toBeLessThan(review.line.filter(({ fresh }) => fresh).length);
    await playerAt(questions[0], tries[0]).play(questions[0].solution);
    expect(rounds.current.score).toBe(1);
  });
});
