import { describe, expect, it } from 'vitest';
import { worldOf } from '../../src/engine/search/world';
import { readLog } from '../../src/formats/read';
import { measurements } from '../../src/lessons/measurements';
import { adviceStudy } from '../../src/research/study/advice-study';
import { singleMoves } from '../../src/research/study/run-move-terms';
import { CLAIMS } from '../../src/research/study/claims';
import { HABITS } from '../../src/research/study/test-habits';
import { playedOut } from '../../src/research/study/played-out';
import { trialGames } from '../../src/research/study/trial.job';
import { dealOf } from '../../src/rules/deal';
import { rulesOf } from '../../src/rules/variant';

const worldFrom = (variant, ...columns) => {
  const layout = columns.map((cards, index) => `${index + 1}: ${cards}`).join('\n');
  return worldOf(readLog(`[Variant "${variant}"]\n[Columns "${columns.length}"]\n${layout}`).root.position);
};

describe('a habit', () => {
  const endsOf = (habit) =>
    ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12'].map(
      (deal) => playedOut(worldOf(dealOf(rulesOf('spider'), deal)), 100, HABITS[habit]).up,
    );
  const usual = endsOf('usual');

  it.each(Object.keys(HABITS).slice(1))('%s changes how some game goes', (habit) => {
    expect(endsOf(habit)).not.toEqual(usual);
  });

  it('plays the same games each time', () => {
    const trial = { variant: 'black-widow', budget: 160, habit: 'sorts-late', from: 1, games: 12 };
    expect(trialGames(trial)).toMatch(/^[01]{12}$/);
    expect(trialGames(trial)).toBe(trialGames(trial));
  });

  it('makes the neat move only where a turn wants the same home', () => {
    const { reflex } = HABITS['likes-neatness'];
    expect(reflex(worldFrom('spider', 'KD | 9S', 'AC 9H', 'TH'))).toMatchObject([{ from: 1, to: 2 }]);
    expect(reflex(worldFrom('spider', 'KD | 4S', 'AC 9H', 'TH'))).toEqual([]);
  });

  it('sees the single moves of each lift rule', () => {
    const lifts = (variant, second) => singleMoves(worldFrom(variant, `KD | 8S ${second}`, '9H')).length;
    expect([
      lifts('spider', '7C'),
      lifts('tarantula', '7C'),
      lifts('tarantula', '7H'),
      lifts('black-widow', '7H'),
    ]).toEqual([0, 1, 0, 1]);
  });
});

describe('the study', () => {
  it('pairs the deals, and averages the players deal by deal', async () => {
    const outcomes = ({ habit, budget }) => (habit === 'usual' && budget === 120 ? '1100' : '1000');
    const batch = { run: async (_, trials) => trials.map(outcomes) };
    const [{ findings }] = (await adviceStudy(batch, 4)).points;
    expect(findings[0].players.map(({ gain }) => gain.value)).toEqual([0, 0.25]);
    expect(findings[0].together).toMatchObject({ keeping: 0.375, against: 0.25, gain: { value: 0.125, games: 4 } });
  });

  it('ships the results of the claims as they are worded', () => {
    const described = ({ point, subject, method }) => ({ point, subject, method });
    expect(measurements.advice.points.map(described)).toEqual(CLAIMS.map(described));
  });
});
