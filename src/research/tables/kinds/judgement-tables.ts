import { rankOf, SET_SIZE, suitOf } from '../../../rules/card';
import { longestSuit } from '../../../rules/counts';
import { quickTurns } from '../../../rules/line';
import { cardsOf, hiddenCount, locate, rowsLeft } from '../../../rules/position';
import { unseenCards } from '../../../rules/view';
import type { Decision } from '../decision';
import { clearsColumn, dealsRow, type DescribedLine, lastShift, parkings, turnsCard } from '../described-line';
import { spider, type TableKind } from './kind';
import {
  empties,
  hasNoGap,
  hiddenUnder,
  isAsLong,
  isShorter,
  keepsGap,
  KING,
  opensShorterColumn,
  spendsLastGap,
} from './patterns';

/** How many unseen cards could take the run that a line moves last. */
const homesToCome = (line: DescribedLine, { position }: Decision): number =>
  unseenCards(position).filter((card) => rankOf(card) === rankOf(lastShift(line).head.card) + 1).length;

const clearsToDeal = (plan: DescribedLine): boolean =>
  dealsRow(plan) &&
  plan.gapsBefore.length === 0 &&
  clearsColumn(plan) &&
  plan.suitJoins >= 2 &&
  parkings(plan).length > 0;

function gathersCompleteSuit(plan: DescribedLine, { position }: Decision): boolean {
  const faceUp = position.columns.flatMap(({ up }) => cardsOf(up));
  const ranksIn = (suit: string): number => new Set(faceUp.filter((card) => suitOf(card) === suit)).size;
  const [before, after] = [longestSuit(position), longestSuit(plan.end)];
  const overtakes = after.length >= 9 && before.length >= 6 && after.length > before.length;
  return overtakes && ranksIn(suitOf(after[0].card)) === SET_SIZE && ranksIn(suitOf(before[0].card)) < SET_SIZE;
}

/** Before a set leaves, one of its cards holds a card of another suit for a while. */
const borrowsFromSet = (plan: DescribedLine): boolean =>
  parkings(plan).some(
    ({ park: { lands, newParent } }) =>
      lands === 'off-suit' && newParent !== undefined && !locate(plan.end, newParent.id),
  );

/** Cards from two columns go off suit onto one that has a King and much else above its hidden cards. */
const loadsJunkPile = ({ shifts }: DescribedLine, { position }: Decision): boolean =>
  position.columns.some(({ down, up }, column) => {
    const isJunk = down.length >= 3 && up.length >= 5 && up.slice(1).some(({ card }) => rankOf(card) === KING);
    const loads = shifts.filter(({ to, lands }) => to === column && lands === 'off-suit');
    return isJunk && new Set(loads.map(({ from }) => from)).size >= 2;
  });

export const JUDGEMENT: Record<string, TableKind> = {
  count: spider([2, 4], turnsCard, {
    tempts: (other, plan) => turnsCard(other) && other.suitJoins > plan.suitJoins && other.moves.length <= 4,
  }),
  'keep-gap': spider([2, 5], keepsGap, { tempts: (other, plan) => spendsLastGap(other) && isShorter(other, plan) }),
  'spend-gap': spider([1, 4], spendsLastGap, {
    tempts: (other) => turnsCard(other) && other.gapsAfter.length > 0,
    leastLoss: 0.015,
  }),
  reversible: spider([2, 4], (plan) => turnsCard(plan) && hasNoGap(plan) && plan.shifts[0].leaves === 'off-suit', {
    tempts: (other, plan) => other.moves.length === 1 && other.turns[0] === plan.turns[0],
  }),
  column: spider([1, 2], (plan) => turnsCard(plan) && plan.gapsBefore.length === 0, {
    tempts: opensShorterColumn,
    leastLoss: 0.03,
  }),
  king: spider([1, 5], (plan) => keepsGap(plan) && plan.shifts.some(({ head }) => rankOf(head.card) === KING)),
  ace: spider([1, 2], (plan) => turnsCard(plan) && rankOf(lastShift(plan).cards.at(-1)?.card ?? 'AS') > 1, {
    tempts: (other) => turnsCard(other) && other.moves.length === 1 && rankOf(lastShift(other).head.card) === 1,
  }),
  junk: spider([3, 6], (plan, decision) => empties(plan) && loadsJunkPile(plan, decision)),
  unseen: spider([1, 4], spendsLastGap, {
    tempts: (other, plan, decision) =>
      spendsLastGap(other) &&
      isAsLong(other, plan) &&
      rankOf(lastShift(other).head.card) !== KING &&
      hiddenUnder(other, decision) <= hiddenUnder(plan, decision) + 1 &&
      homesToCome(plan, decision) >= homesToCome(other, decision) + 2,
    leastLoss: 0.005,
  }),
  'fill-to-turn': spider([1, 2], spendsLastGap, { tempts: opensShorterColumn }),
  'clear-to-deal': spider([5, 8], clearsToDeal),
  tidy: spider([4, 7], (plan) => dealsRow(plan) && hasNoGap(plan) && plan.suitJoins >= 3),
  suit: spider([3, 12], gathersCompleteSuit, { chances: [0.1, 0.96] }),
  'delay-set': spider([4, 10], borrowsFromSet, { chances: [0.1, 0.99] }),
  endgame: spider([4, 9], (plan, { position }) => position.stock.length === 0 && keepsGap(plan)),
  'last-row': spider([4, 8], (plan, { position }) => rowsLeft(position) === 1 && dealsRow(plan) && plan.suitJoins > 1),
  finish: spider([4, 12], (_, { position, stretches }) => hiddenCount(position) === 0 && stretches.length === 3, {
    chances: [0.99, 1],
  }),
  ahead: spider([3, 7], keepsGap, { chances: [0.8, 0.97], tempts: spendsLastGap }),
  behind: spider(
    [3, 7],
    (plan, { position }) =>
      turnsCard(plan) && plan.suitJoins <= 0 && rowsLeft(position) <= 1 && quickTurns(position).length === 0,
    { chances: [0.02, 0.2] },
  ),
};
