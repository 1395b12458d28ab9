// A line of moves read as a teacher would: which cards move, what they leave, and where they land.
import { type Effect, effectOf } from '../../rules/effect';
import type { Move } from '../../rules/move';
import { preview } from '../../rules/play';
import { type Column, type FaceUp, type Position, topOf } from '../../rules/position';
import { fits, isSuitJoin } from '../../rules/run';
import type { Bed } from '../study/run-move-terms';

export interface Hop {
  readonly from: number;
  readonly to: number;
  readonly cards: readonly FaceUp[];
  readonly head: FaceUp;
  /** The face-up cards that the head lay on before, and lies on after. */
  readonly oldParent?: FaceUp;
  readonly newParent?: FaceUp;
  readonly leaves: Bed;
  readonly lands: Bed;
}

export interface ReadLine extends Effect {
  readonly moves: readonly Move[];
  /** The moves between columns. */
  readonly hops: readonly Hop[];
}

function bedOn({ rules }: Position, column: Column, head: FaceUp): Bed {
  const parent = topOf(column);
  if (!parent) return column.down.length > 0 ? 'hidden' : 'floor';
  if (isSuitJoin(rules, parent.card, head.card)) return 'suit';
  return fits(rules, parent.card, head.card) ? 'off-suit' : 'break';
}

/** The line must show no unseen card before its last move. */
export function readLine(start: Position, moves: readonly Move[]): ReadLine {
  const hops: Hop[] = [];
  let position = start;
  for (const move of moves) {
    if (move.kind === 'shift') {
      const { down, up } = position.columns[move.from];
      const rest = { down, up: up.slice(0, -move.count) };
      const target = position.columns[move.to];
      const cards = up.slice(-move.count);
      const [head] = cards;
      const beds = { leaves: bedOn(position, rest, head), lands: bedOn(position, target, head) };
      hops.push({
        from: move.from,
        to: move.to,
        cards,
        head,
        oldParent: topOf(rest),
        newParent: topOf(target),
        ...beds,
      });
    }
    position = preview(position, move).position;
  }
  return { ...effectOf(start, moves), moves, hops };
}

/** Each time that a card is parked and later fetched. */
export const parkings = ({ hops }: ReadLine): { park: Hop; fetch: Hop }[] =>
  hops.flatMap((park, index) => {
    const fetch = hops.slice(index + 1).find(({ head }) => head.id === park.head.id);
    return fetch ? [{ park, fetch }] : [];
  });

export const lastHop = ({ hops }: ReadLine): Hop => hops[hops.length - 1];
export const usesGap = ({ hops }: ReadLine): boolean => hops.some(({ lands }) => lands === 'floor');
export const clearsColumn = ({ hops }: ReadLine): boolean => hops.some(({ leaves }) => leaves === 'floor');
export const gapsGained = ({ gapsBefore, gapsAfter }: ReadLine): number => gapsAfter.length - gapsBefore.length;
export const turnsCard = ({ turns, sets }: ReadLine): boolean => turns.length > 0 && sets.length === 0;
export const dealsRow = ({ deals, sets }: ReadLine): boolean => deals > 0 && sets.length === 0;
