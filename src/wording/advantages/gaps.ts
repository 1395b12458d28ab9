// The words for the counts of gaps, and of columns that are nearly gaps.
import type { Reason } from '../../analysis/reasons/reason';
import { listed } from '../../base/english';
import { rankOf, SET_SIZE } from '../../rules/card';
import { columnsLabel } from '../../rules/column-label';
import type { Line } from '../../rules/line';
import { topOf } from '../../rules/position';
import { fits, runLength } from '../../rules/run';
import { pieceLabel, piecesLabel } from '../speech';
import { type AdvantageWords, didWith, margin, more } from './advantage-words';

export const gaps: AdvantageWords = {
  lead: (difference) => more(margin(difference), 'gap'),
  does({ only }, { better }) {
    const { columns } = only.better;
    const wasEmpty = columns.every((column) => better.gapsBefore.includes(column));
    return wasEmpty ? `keeps ${columnsLabel(columns)} empty` : `ends with ${columnsLabel(columns)} empty`;
  },
  harm(_, reason) {
    const { played } = reason;
    const filled = played.gapsBefore.find((column) => !played.gapsAfter.includes(column));
    if (filled === undefined || played.gapsAfter.length >= played.gapsBefore.length) return undefined;
    const gap = played.gapsBefore.length === 1 ? 'your gap' : 'a gap';
    const [filler] = played.end.columns[filled].up;
    return `${didWith(filler, reason, 'spent', 'spends')} ${gap} on ${pieceLabel(filler)}.`;
  },
  matters: ({ played }) =>
    played === 0
      ? 'A gap takes any card, so whatever shows next, you can play on.'
      : 'With another gap you can move runs that one alone cannot, or spend one and still have one.',
};

function headsOf(columns: readonly number[], { end }: Line): string {
  return listed(columns.map((column) => piecesLabel(end.columns[column].up)));
}

function fillingHarm(reason: Reason): string {
  const { gapsBefore, end } = reason.played;
  const [filler] = gapsBefore.flatMap((gap) => end.columns[gap].up);
  const isKing = rankOf(filler.card) === SET_SIZE && !end.rules.wraps;
  const stays = isKing ? ', and a King leaves only for another gap or in a set' : '';
  return `${didWith(filler, reason, 'filled', 'fills')} the gap with ${pieceLabel(filler)}${stays}.`;
}

export const clearColumns: AdvantageWords = {
  lead: (difference) => `${more(margin(difference), 'column')} nearly clear`,
  does({ only }, { better }) {
    const { columns } = only.better;
    return `leaves only ${headsOf(columns, better)} in ${columnsLabel(columns)}, with nothing hidden`;
  },
  harm({ only }, reason) {
    if (reason.idea === 'fill-the-gap') return fillingHarm(reason);
    const cover = reason.played.made.find(({ column }) => only.better.columns.includes(column));
    if (!cover) return undefined;
    return `${didWith(cover.child, reason, 'added', 'adds')} ${pieceLabel(cover.child)} to column ${cover.column + 1}.`;
  },
  matters: (_, { played }) =>
    played.deals > 0
      ? 'A column that is one run, and not headed by a King, is the likeliest to come free again after the row.'
      : 'A column that is one run becomes a gap as soon as that run has a home.',
};

/** Where a column's cards can go: `5♠ 4♠ can go onto 6♣`. */
function wayOut(column: number, { end }: Line): string {
  const { up } = end.columns[column];
  const isOneRun = runLength(end.rules, up) === up.length;
  const ends = end.columns.flatMap((other, at) => (at === column ? [] : (topOf(other) ?? [])));
  const home = ends.find(({ card }) => fits(end.rules, card, up[0].card));
  const run = piecesLabel(up);
  return isOneRun && home ? `${run} can go onto ${pieceLabel(home)}` : `every card in it has a home`;
}

export const readyColumns: AdvantageWords = {
  lead: (difference) => `${more(margin(difference), 'column')} ready to empty`,
  does({ only }, { better }) {
    const [column] = only.better.columns;
    const wasGap = better.gapsBefore.includes(column);
    const leaves = wasGap ? `only lends the gap in column ${column + 1}` : `leaves column ${column + 1} ready to empty`;
    return `${leaves}, since ${wayOut(column, better)}`;
  },
  harm: (_, reason) => (reason.idea === 'fill-the-gap' ? fillingHarm(reason) : undefined),
  matters: (_, { idea }) =>
    idea === 'fill-the-gap'
      ? 'So fill a gap with cards that have somewhere to go, and you can take it back whenever you need it.'
      : 'A column that you can empty at will is nearly as good as a gap, whatever card shows next.',
};
