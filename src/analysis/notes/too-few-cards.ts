import { cardsLifted, isStranded, tableCount } from '../../rules/position';
import type { NoteRule } from './rule';

/** A set left the table with too few cards to fill its columns, so the stock can never be dealt. */
export const tooFewCards: NoteRule<{ readonly cards: number; readonly columns: number }> = {
  lesson: 'when-to-take-a-set',
  blames: true,
  find({ moves, tables, plans, played: { end }, reason }) {
    const on = moves.length - 1;
    const [start, move] = [tables[on], moves[on]];
    if (move.kind === 'deal' || !isStranded(end) || isStranded(start)) return [];
    const line = { from: on, start, moves: plans[on].moves };
    const isInReason = reason?.harm?.kind === 'strands' && reason.chance !== null;
    return [
      {
        on,
        cards: cardsLifted(start, move),
        line,
        isInReason,
        detail: { cards: tableCount(end), columns: end.columns.length },
      },
    ];
  },
};
