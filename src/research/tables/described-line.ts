// A line of moves read as a teacher would: which cards move, what they leave, and where they land.
import { type Line, lineOf } from '../../rules/line';
import type { Move, Shift } from '../../rules/move';
import { playEach } from '../../rules/play';
import { cardsLifted, type Column, type FaceUp, type Position, topOf } from '../../rules/position';
import { fits, isSuitJoin } from '../../rules/run';
import type { Support } from '../study/run-move-terms';

export interface DescribedShift extends Shift {
  readonly cards: readonly FaceUp[];
  readonly head: FaceUp;
  /** The face-up cards that the head lay on before, and lies on after. */
  readonly oldParent?: FaceUp;
  readonly newParent?: FaceUp;
  readonly leaves: Support;
  readonly lands: Support;
}

export interface DescribedLine extends Line {
  /** The moves between columns. */
  readonly shifts: readonly DescribedShift[];
}

function supportOn({ rules }: Position, column: Column, head: FaceUp): Support {
  const parent = topOf(column);
  if (!parent) return column.down.length > 0 ? 'hidden' : 'floor';
  if (isSuitJoin(rules, parent.card, head.card)) return 'suit';
  return fits(rules, parent.card, head.card) ? 'off-suit' : 'break';
}

/** The line must show no unseen card before its last move. */
export function describedLine(start: Position, moves: readonly Move[]): DescribedLine {
  const shifts = playEach(start, moves).flatMap(({ move, before }): DescribedShift[] => {
    if (move.kind !== 'shift') return [];
    const { down, up } = before.columns[move.from];
    const [rest, target] = [{ down, up: up.slice(0, -move.count) }, before.columns[move.to]];
    const cards = cardsLifted(before, move);
    const [leaves, lands] = [rest, target].map((column) => supportOn(before, column, cards[0]));
    return [{ ...move, cards, head: cards[0], oldParent: topOf(rest), newParent: topOf(target), leaves, lands }];
  });
  return { ...lineOf(start, moves), shifts };
}

/** Each time that a card is parked and later fetched. */
export const parkings = ({ shifts }: DescribedLine): { park: DescribedShift; fetch: DescribedShift }[] =>
  shifts.flatMap((park, index) => {
    const fetch = shifts.slice(index + 1).find(({ head }) => head.id === park.head.id);
    return fetch ? [{ park, fetch }] : [];
  });

export const lastShift = ({ shifts }: DescribedLine): DescribedShift => shifts[shifts.length - 1];
export const usesGap = ({ shifts }: DescribedLine): boolean => shifts.some(({ lands }) => lands === 'floor');
export const clearsColumn = ({ shifts }: DescribedLine): boolean => shifts.some(({ leaves }) => leaves === 'floor');
export const gapsGained = ({ gapsBefore, gapsAfter }: Line): number => gapsAfter.length - gapsBefore.length;
export const turnsCard = ({ turns, sets }: DescribedLine): boolean => turns.length > 0 && sets.length === 0;
export const dealsRow = ({ deals, sets }: DescribedLine): boolean => deals > 0 && sets.length === 0;
