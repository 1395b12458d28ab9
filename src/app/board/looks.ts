// Turns a position, its marks and the player's hand into a class and a style for each card. See `cards.css`.
import { type Card, isRed, UNKNOWN } from '../../rules/card';
import { liftLength } from '../../rules/run';
import { arrivals, departures, type Flight, type CardPlaces, type Tray } from './flights';
import { NARROW_CARD, type Scale, type Spot } from './geometry';
import type { Held } from './hand';
import type { Aids, Marks } from './marks';

/** How one card is drawn. Its class and style are plain strings, so that an unchanged card is cheap to pass over. */
export interface Look {
  readonly spot: Spot;
  readonly face?: Card;
  readonly picture?: 'full' | 'tiny';
  readonly isHeld: boolean;
  readonly classes: string;
  readonly style: string;
}

export interface Scene {
  readonly scale: Scale;
  readonly now: CardPlaces;
  readonly before: CardPlaces;
  readonly tray: Tray;
  readonly marks: Marks;
  readonly aids: Aids;
  readonly held?: Held;
  readonly isDragging: boolean;
}

/** Added to a card's layer, so that cards in motion pass over the rest. */
const RAISED = { resting: 1, travelling: 200, dragged: 1000 };

/** The height for a card's rank and suit. In a strip that is taller than they need, they sit a little lower. */
const indexOf = (scale: Scale, spot: Spot): number =>
  Math.round(Math.min(spot.strip + 1, scale.index + Math.max(0, spot.strip - scale.index) * 0.4));

function styleOf(scale: Scale, spot: Spot, raised: number): string {
  const { x, y, width, height, layer, edge, breakSpace } = spot;
  const place = `translate:${x}px ${y}px;z-index:${layer + raised};width:${width}px;height:${height}px;`;
  return `${place}--index:${indexOf(scale, spot)}px;${edge === 'break' ? `--break:${Math.round(breakSpace)}px;` : ''}`;
}

function flightStyle({ spot, place, waitMs }: Flight): string {
  const transform = `translate(${place.x - spot.x}px,${place.y - spot.y}px) scale(${place.width / spot.width})`;
  return `--tray:${transform};--wait:${Math.round(waitMs)}ms`;
}

function pictureOf(scale: Scale, spot: Spot): Look['picture'] {
  const height = spot.height - indexOf(scale, spot);
  if (height < scale.index * 0.6) return undefined;
  return Math.min(spot.width, height) < NARROW_CARD ? 'tiny' : 'full';
}

const namesOf = (classes: Record<string, boolean | undefined>): string =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');

function onTable({ scale, now, before, tray, marks, aids, held, isDragging }: Scene): Look[] {
  const { rules, columns } = now.position;
  const lifts = columns.map(({ up }) => liftLength(rules, up));
  const earlier = new Map(before.spots.map((spot) => [spot.piece.id, spot]));
  const flights = new Map(arrivals(before, now, tray).map((flight) => [flight.spot, flight]));
  const lit = new Set(marks.lit);
  // Whatever lies on a card that comes from another column must be raised with it.
  const travelling = columns.map(
    ({ up }, column) => up.toReversed().findLastIndex(({ id }) => earlier.get(id)?.column !== column) + 1,
  );

  return now.spots.map((spot): Look => {
    const { piece, column, count, edge } = spot;
    const was = earlier.get(piece.id);
    const flight = flights.get(spot);
    const isFaceUp = count > 0;
    const face = (isFaceUp || aids.open) && piece.card !== UNKNOWN ? piece.card : undefined;
    const heldHere = held?.from === column ? held.count : 0;
    const isHeld = isFaceUp && count <= heldHere;
    const isDragged = isHeld && isDragging;
    const isBare = count === heldHere + 1 || count === 1;
    // It keeps its picture while the card that covers it is still on its way.
    const isBeingCovered = !isBare && was?.count === 1;
    const showsPicture = isBare || isBeingCovered;

    const classes = namesOf({
      [`on-${edge}`]: edge !== undefined && !(isDragged && count === heldHere),
      'off-suit': aids.joins && edge === 'other-suit',
      tinted: rules.lift === 'colour' && face && isRed(face),
      dim: aids.dim && count > lifts[column],
      peeked: face && !isFaceUp,
      lit: face && lit.has(piece.id),
      held: isHeld,
      dragged: isDragged,
      turning: isFaceUp && was?.count === 0 && !aids.open,
      'being-covered': isBeingCovered && spot.strip > scale.index + 1,
      arriving: flight !== undefined,
    });
    let raised = RAISED.resting;
    if (isFaceUp && count <= travelling[column]) raised = RAISED.travelling;
    if (isDragged) raised = RAISED.dragged;
    const style = styleOf(scale, spot, raised) + (flight ? flightStyle(flight) : '');
    return { spot, face, picture: showsPicture ? pictureOf(scale, spot) : undefined, isHeld, classes, style };
  });
}

function leaving({ scale, now, before, tray }: Scene): Look[] {
  return departures(before, now, tray).map((flight) => ({
    spot: { ...flight.spot, count: 0 },
    face: flight.spot.piece.card as Card,
    picture: pictureOf(scale, flight.spot),
    isHeld: false,
    classes: 'gone',
    style: styleOf(scale, flight.spot, RAISED.travelling) + flightStyle(flight),
  }));
}

/** Every card on the table, and those that have just left it. In order of id: one that moved in the page would not glide. */
export const looksOf = (scene: Scene): Look[] =>
  [...onTable(scene), ...leaving(scene)].sort((a, b) => a.spot.piece.id - b.spot.piece.id);
