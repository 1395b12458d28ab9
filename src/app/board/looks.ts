import { type Card, UNKNOWN } from '../../rules/card';
import type { Position } from '../../rules/position';
import { joinsOf, liftLength } from '../../rules/run';
import type { Spot } from './geometry';
import type { Held } from './hand';
import type { Aids } from './marks';

/** How one card is drawn. Its class and style are plain strings, so that an unchanged card is cheap to pass over. */
export interface Look {
  readonly spot: Spot;
  readonly face?: Card;
  readonly isHeld: boolean;
  readonly classes: string;
  readonly style: string;
}

interface Scene {
  readonly position: Position;
  readonly spots: readonly Spot[];
  /** Where the cards lay in the position before. */
  readonly before: readonly Spot[];
  readonly lit: readonly number[];
  readonly aids: Aids;
  readonly held?: Held;
  readonly isDragging: boolean;
}

function styleOf({ x, y, width, height, strip }: Spot, layer: number): string {
  const size = `width:${width}px;height:${height}px;font-size:${Math.min(width * 0.48, strip * 0.8 + 1.5)}px`;
  return `translate:${x}px ${y}px;z-index:${layer};--strip:${strip}px;${size}`;
}

/** Every card on the table, and those that have just left it. In order of id: one that moved in the page would not glide. */
export function looksOf({ position, spots, before, lit, aids, held, isDragging }: Scene): Look[] {
  const offSuit = new Set(
    aids.joins ? joinsOf(position).flatMap(({ suited, child }) => (suited ? [] : [child.id])) : [],
  );
  const lifts = position.columns.map(({ up }) => liftLength(position.rules, up));
  const was = new Map(before.map(({ piece, column }) => [piece.id, column]));
  // Cards on their way from another column pass over the rest, and so must whatever lies on them.
  const travelling = position.columns.map(
    ({ up }, column) => up.toReversed().findLastIndex(({ id }) => was.get(id) !== column) + 1,
  );

  const looks = spots.map((spot): Look => {
    const { piece, column, count } = spot;
    const isHeld = held?.from === column && count > 0 && count <= held.count;
    const face = (count > 0 || aids.open) && piece.card !== UNKNOWN ? piece.card : undefined;
    const classes = Object.entries({
      exposed: count === 1,
      held: isHeld,
      dragged: isHeld && isDragging,
      dealt: !was.has(piece.id),
      lit: lit.includes(piece.id),
      dim: aids.dim && count > lifts[column],
      peeked: count === 0,
      'off-suit': offSuit.has(piece.id),
      'by-colour': position.rules.lift === 'colour',
    }).flatMap(([name, on]) => (face && on ? name : []));
    const raised = isHeld && isDragging ? 1000 : count > 0 && count <= travelling[column] ? 200 : 1;
    return { spot, face, isHeld, classes: classes.join(' '), style: styleOf(spot, spot.layer + raised) };
  });

  const here = new Set(spots.map(({ piece }) => piece.id));
  const gone = before
    .filter(({ piece, count }) => count > 0 && !here.has(piece.id))
    .map((spot): Look => ({
      spot: { ...spot, count: 0 },
      face: spot.piece.card as Card,
      isHeld: false,
      classes: 'gone',
      style: styleOf(spot, 200),
    }));
  return [...looks, ...gone].sort((a, b) => a.spot.piece.id - b.spot.piece.id);
}
