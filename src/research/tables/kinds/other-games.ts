import { rankOf } from '../../../rules/card';
import { longestSuit } from '../../../rules/counts';
import { quickTurns } from '../../../rules/line';
import { play } from '../../../rules/play';
import { type Position, rowsLeft } from '../../../rules/position';
import { isMixed, runLength } from '../../../rules/run';
import type { Decision } from '../decision';
import { dealsRow, type DescribedLine, lastShift, parkings, turnsCard } from '../described-line';
import { ANY_CHANCE, blackWidow, spider, spiderette, type TableKind } from './kind';
import { empties, hasNoGap, isShorter, KING, opensShorterColumn, sorts, spendsLastGap } from './patterns';

const runAtEnd = ({ rules, columns }: Position, column: number): number => runLength(rules, columns[column].up);

/** The plan's card leads to two more quick turns, and another card that wanted the same home leads to none. */
function rewardsLooking(plan: DescribedLine, { position, stretches }: Decision): boolean {
  const goesOn = stretches.slice(1, 3).filter(({ moves }) => moves.length === 1 && moves[0].kind === 'shift');
  const isDeadEnd = quickTurns(position).some(
    (move) =>
      move.kind === 'shift' && move.to === lastShift(plan).to && quickTurns(play(position, move).position).length === 0,
  );
  return goesOn.length === 2 && isDeadEnd;
}

export const OTHER_GAMES: Record<string, TableKind> = {
  trap: blackWidow([1, 4], (plan) => turnsCard(plan) && plan.suitJoins > 0, {
    tempts: (other) =>
      other.moves.length === 1 &&
      other.turns.length + other.deals + other.gapsAfter.length === 0 &&
      lastShift(other).lands === 'off-suit' &&
      lastShift(other).leaves !== 'suit' &&
      runAtEnd(other.end, lastShift(other).to) >= 8,
    leastLoss: 0.03,
  }),
  shuttle: blackWidow(
    [4, 7],
    (plan) =>
      turnsCard(plan) &&
      hasNoGap(plan) &&
      plan.suitJoins >= 2 &&
      parkings(plan).some(({ park }) => isMixed(park.cards)),
  ),
  'widow-turn': blackWidow(
    [2, 4],
    (plan) => turnsCard(plan) && hasNoGap(plan) && plan.shifts.filter(({ cards }) => isMixed(cards)).length >= 2,
    { tempts: dealsRow },
  ),
  'widow-gap': blackWidow([3, 8], (plan, { stretches: [, next] }) => {
    const dealsNext = next?.moves.length === 1 && next.moves[0].kind === 'deal';
    return plan.gapsBefore.length === 0 && spendsLastGap(plan) && plan.suitJoins >= 2 && dealsNext;
  }),
  gather: blackWidow([3, 10], (plan, { position }) => {
    const longest = longestSuit(plan.end).length;
    return dealsRow(plan) && longest >= 8 && longest >= longestSuit(position).length + 2;
  }),
  'spiderette-column': spiderette([1, 3], turnsCard, { tempts: opensShorterColumn }),
  'spiderette-empty': spiderette([3, 6], (plan, { position }) => empties(plan) && rowsLeft(position) >= 3),
  'spiderette-sort': spiderette([3, 5], sorts),
  'spiderette-last': spiderette(
    [3, 6],
    (plan, { position }) =>
      rowsLeft(position) === 1 && dealsRow(plan) && plan.shifts.some(({ from, to }) => from < 3 && to > 2),
    { tempts: (other, plan) => dealsRow(other) && isShorter(other, plan) },
  ),
  look: spiderette([1, 1], (plan, decision) => turnsCard(plan) && rewardsLooking(plan, decision)),
  colour: spider(
    [3, 6],
    (plan) =>
      turnsCard(plan) && hasNoGap(plan) && isMixed(lastShift(plan).cards) && plan.shifts[0].leaves === 'off-suit',
    { variant: 'tarantula' },
  ),
  'big-sort': spider([4, 6], sorts, { variant: 'big-spider', chances: ANY_CHANCE }),
  wrap: spider(
    [3, 8],
    (plan) => plan.shifts.some(({ head, lands }) => rankOf(head.card) === KING && lands === 'suit'),
    {
      variant: 'grounds-for-a-divorce',
      chances: ANY_CHANCE,
    },
  ),
};
