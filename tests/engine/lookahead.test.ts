import { expect, it } from 'vitest';
import { logOddsOf } from '../../src/engine/chance';
import { lookAhead } from '../../src/engine/plan/lookahead';
import { dealOf } from '../../src/rules/deal';
import { rulesOf } from '../../src/rules/variant';

const POSITION = dealOf(rulesOf('spider'), '1');
const BRIEF = 10;
const LONG = 100;
const ONE_ROUND = { proposals: 4, window: 1, perTurn: 1, guesses: 13, budget: BRIEF };
const TWO_ROUNDS = { ...ONE_ROUND, final: { proposals: 2, budget: LONG } };

/** Proposal n turns column n. A stand-in for the search gives it the reward listed, at each budget. */
function choice(lookahead, rewards) {
  const searched = { [BRIEF]: [], [LONG]: [] };
  const searcher = {
    search(world, { budget }) {
      const column = world.hidden.findIndex((hidden, at) => hidden < POSITION.columns[at].down.length);
      searched[budget].push({ column, card: world.up[column][0] });
      return { stop: { kind: 'deal' }, value: logOddsOf(rewards[budget][column]) };
    },
  };
  const proposals = rewards[BRIEF].map((_, column) => ({
    runMoves: [{ from: column, to: 9, count: 1, back: 0 }],
    stop: { kind: 'turn', column },
    value: 0,
  }));
  const chosen = lookAhead(searcher, POSITION, proposals, lookahead).stop.column;
  return { chosen, searched, finalists: [...new Set(searched[LONG].map(({ column }) => column))] };
}

it('takes the proposal that does best on the same guesses, and the earlier of two that tie', () => {
  const { chosen, searched } = choice(ONE_ROUND, { [BRIEF]: [0.4, 0.5, 0.5] });
  const guessesFor = (wanted) => searched[BRIEF].filter(({ column }) => column === wanted).map(({ card }) => card);
  expect(chosen).toBe(1);
  expect(guessesFor(0)).toHaveLength(13);
  expect([guessesFor(1), guessesFor(2)]).toEqual([guessesFor(0), guessesFor(0)]);
});

it('lets a longer search overturn a close result, among the best few only', () => {
  const rewards = { [BRIEF]: [0.497, 0.498, 0.5], [LONG]: [0.9, 0.6, 0.5] };
  expect(choice(TWO_ROUNDS, rewards)).toMatchObject({ chosen: 1, finalists: [2, 1] });
});

it('spends nothing on a final when one proposal is well ahead', () => {
  const rewards = { [BRIEF]: [0.4, 0.5], [LONG]: [0.9, 0.5] };
  expect(choice(TWO_ROUNDS, rewards)).toMatchObject({ chosen: 1, finalists: [] });
});
