import { legalShifts } from '../../../rules/legal';
import { lineOf } from '../../../rules/line';
import type { Move } from '../../../rules/move';
import { play, preview } from '../../../rules/play';
import { emptyColumns } from '../../../rules/position';
import { shortestLine } from '../../../rules/search';
import type { Decision } from '../decision';
import { describedLine, type DescribedLine, gapsGained, parkings, turnsCard, usesGap } from '../described-line';
import { spider, type TableKind } from './kind';
import { empties, hasNoGap, keepsGap, sorts } from './patterns';

const carries = (plan: DescribedLine): boolean =>
  parkings(plan).some(({ park, fetch }) => park.oldParent !== undefined && park.oldParent.id === fetch.newParent?.id);

const swaps = (plan: DescribedLine): boolean =>
  parkings(plan).some(({ park, fetch }) =>
    plan.shifts.some(
      ({ oldParent, newParent, leaves }) =>
        leaves === 'off-suit' && newParent?.id === park.oldParent?.id && oldParent?.id === fetch.newParent?.id,
    ),
  );

const emptiesAtOnce = ({ position }: Decision): boolean =>
  legalShifts(position).some((move) => emptyColumns(preview(position, move).position).length > 0);

/** Two or more layers come off one column, and the card beneath them then joins its suit. */
const digs = ({ shifts }: DescribedLine): boolean =>
  shifts.some(({ from, lands, head }, index) => {
    const layers = shifts.slice(0, index).filter((shift) => shift.from === from && shift.leaves === 'break');
    return lands === 'suit' && layers.length >= 2 && layers.every((layer) => layer.head.id !== head.id);
  });

/** The game's next stretches are single moves among the cards that show now. */
function sureTurnsPlayed({ position, stretches }: Decision): number {
  const showing = new Set(position.columns.flatMap(({ up }) => up.map(({ id }) => id)));
  let table = position;
  const firstOther = stretches.findIndex(({ moves: [move, ...more] }) => {
    if (more.length > 0 || move.kind !== 'shift') return true;
    const cards = [table.columns[move.from].up.at(-move.count), table.columns[move.to].up.at(-1)];
    table = play(table, move).position;
    return !cards.every((piece) => piece && showing.has(piece.id));
  });
  return Math.max(0, firstOther);
}

const TABLES_TRIED = 300;

/** The shortest way to the plan's suit joins goes through a gap, so an exercise has no short cut round it. */
function needsGap(plan: DescribedLine, { position }: Decision): boolean {
  const gainsAsMuch = (_: unknown, moves: readonly Move[]): boolean => {
    const other = lineOf(position, moves);
    return other.suitJoins >= plan.suitJoins && gapsGained(other) >= 0;
  };
  const shortest = shortestLine(position, gainsAsMuch, TABLES_TRIED);
  return Array.isArray(shortest) && shortest.length >= 3 && usesGap(describedLine(position, shortest));
}

export const TECHNIQUE: Record<string, TableKind> = {
  sort: spider([3, 5], sorts),
  'sure-turns': spider([1, 1], (_, decision) => decision.ply === 0 && sureTurnsPlayed(decision) >= 4),
  empty: spider([4, 6], empties),
  'hard-empty': spider([3, 7], (plan, decision) => empties(plan) && !emptiesAtOnce(decision)),
  borrow: spider([4, 6], (plan) => keepsGap(plan) && usesGap(plan) && !carries(plan) && !swaps(plan)),
  'hard-borrow': spider([4, 7], (plan, decision) => keepsGap(plan) && usesGap(plan) && needsGap(plan, decision)),
  'hard-swap': spider([4, 10], (plan, decision) => swaps(plan) && usesGap(plan) && needsGap(plan, decision)),
  carry: spider([4, 7], (plan) => keepsGap(plan) && usesGap(plan) && carries(plan) && !swaps(plan)),
  swap: spider([4, 9], (plan) => gapsGained(plan) >= 0 && swaps(plan) && plan.suitJoins >= 2),
  spare: spider([4, 7], (plan) => turnsCard(plan) && hasNoGap(plan) && parkings(plan).length > 0),
  dig: spider([5, 8], (plan) => turnsCard(plan) && gapsGained(plan) >= 0 && digs(plan)),
  chain: spider([10, 14], (plan) => turnsCard(plan) && gapsGained(plan) >= 0 && plan.suitJoins >= 4),
  set: spider([5, 9], (plan) => plan.sets.length === 1, { chances: [0.3, 0.97] }),
};
