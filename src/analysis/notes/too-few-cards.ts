import { cardsLifted, isStranded, tableCount } from '../../rules/position';
import { blind } from '../../rules/view';
import type { NoteRule } from './rule';

/** A set left the table with too few cards to fill its columns, so the stock can never be dealt. */
export const tooFewCards: NoteRule<{ readonly cards: number; readonly columns: number }> = {
  lesson: 'when-to-take-a-set',
  blames: true,
  saidBy: ['leave-cards-to-deal-on'],
  find: ({ choices }) =>
    choices
      .filter(({ move, node, before }) => move.kind !== 'deal' && isStranded(node.position) && !isStranded(before))
      .map(({ index, move, node, before, plan }) => ({
        on: index,
        cards: cardsLifted(before, move),
        line: { from: index, start: blind(before), moves: plan.moves },
        detail: { cards: tableCount(node.position), columns: before.columns.length },
      })),
};
