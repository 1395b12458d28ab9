// The shape of the arrow that shows a move.
import type { Shift } from '../../rules/move';
import { leftOf, type Scale, type Spot } from './geometry';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Arrow {
  /** SVG paths. */
  readonly shaft: string;
  readonly head: string;
  readonly middle: Point;
}

const HEAD_ANGLE = 0.48;

/**
 * From the side of the card that leads the move to the foot of its new column, sagging by `sag` card widths so that
 * it passes under the ranks between. A move that this table does not allow for has no arrow.
 */
export function arrowOf(
  scale: Scale,
  spots: readonly Spot[],
  move: Shift,
  sag: number,
  room: number,
): Arrow | undefined {
  const leader = spots.find(({ column, count }) => column === move.from && count === move.count);
  if (!leader) return undefined;
  const target = spots.find(({ column, count }) => column === move.to && count === 1);
  const side = Math.sign(move.to - move.from);
  // Between neighbours there is little width, so the arrow takes all that it can, and sags less so as not to fold up.
  const isNextDoor = Math.abs(move.to - move.from) === 1;
  const reach = isNextDoor ? { from: -0.15, to: 0.1, sag: 0.3 + sag / 5 } : { from: 0.4, to: -0.1, sag };
  const start = {
    x: leftOf(scale, move.from) + scale.width * (0.5 + reach.from * side),
    y: leader.y + scale.index * 1.05,
  };
  const tip = {
    x: leftOf(scale, move.to) + scale.width * (0.5 + reach.to * side),
    y: target ? target.y + target.height * 0.72 : scale.height * 0.6,
  };
  const bend = { x: (start.x + tip.x) / 2, y: Math.min(room, Math.max(start.y, tip.y) + scale.width * reach.sag) };

  const angle = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const size = Math.max(14, scale.width * 0.26);
  const behindTip = (length: number, turn = 0): string =>
    `${tip.x - length * Math.cos(angle + turn)} ${tip.y - length * Math.sin(angle + turn)}`;
  return {
    shaft: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${behindTip(size * 0.8)}`,
    head: `M${tip.x} ${tip.y}L${behindTip(size, HEAD_ANGLE)}L${behindTip(size, -HEAD_ANGLE)}z`,
    // A label midway along so short an arrow would hide the card that moves.
    middle: { x: isNextDoor ? tip.x : bend.x, y: (start.y + 2 * bend.y + tip.y) / 4 },
  };
}
