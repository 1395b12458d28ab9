// The cards that come to the columns, or leave them, between one position and the next.
import { type Card, rankOf, SET_SIZE } from '../../rules/card';
import type { Position } from '../../rules/position';
import type { Spot } from './geometry';

/** A card's place in the tray, measured from the top left of the columns. */
export interface TrayPlace {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export interface Tray {
  readonly stock: TrayPlace;
  /** The place of the set that was last collected or brought back. */
  readonly foundation: TrayPlace;
}

export interface Flight {
  /** The end of it that is in a column. */
  readonly spot: Spot;
  readonly place: TrayPlace;
  readonly waitMs: number;
}

/** A position, and where its cards lie. */
export interface CardPlaces {
  readonly position: Position;
  readonly spots: readonly Spot[];
}

/** The time from the first card of a flight setting off to the last. */
const SPREAD_MS = 380;
/** A set waits for the move that completes it. */
const LANDING_MS = 240;

const idsOf = (spots: readonly Spot[]): Set<number> => new Set(spots.map(({ piece }) => piece.id));
const isInStock = ({ stock }: Position, { piece }: Spot): boolean => stock.some(({ id }) => id === piece.id);

/** Cards that are dealt, or that an undo brings back from the foundation, row by row. */
export function arrivals(before: CardPlaces, now: CardPlaces, tray: Tray): Flight[] {
  const earlier = idsOf(before.spots);
  const come = now.spots.filter(({ piece }) => !earlier.has(piece.id));
  const isOpening = earlier.size === 0 && now.position.collected.length === before.position.collected.length;
  if (isOpening) come.sort((a, b) => a.layer - b.layer);
  const spread = isOpening ? 2 * SPREAD_MS : SPREAD_MS;
  return come.map((spot, at) => {
    const isDealt = isOpening || isInStock(before.position, spot);
    return { spot, place: isDealt ? tray.stock : tray.foundation, waitMs: isDealt ? (spread * at) / come.length : 0 };
  });
}

/** One set as it lies for a moment when its last run lands: under its highest card. */
function gathered(set: readonly Spot[]): readonly Spot[] {
  if (set.length !== SET_SIZE) return set;
  const rank = ({ piece }: Spot): number => rankOf(piece.card as Card);
  const [head] = set.toSorted((a, b) => rank(b) - rank(a));
  const home = set.filter(({ column }) => column === head.column);
  const end = home[home.length - 1];
  const landed = set
    .filter(({ column }) => column !== head.column)
    .map((spot, at) => ({ ...spot, x: end.x, y: end.y + (at + 1) * end.strip, layer: end.layer + at + 1 }));
  return [...home, ...landed];
}

/** Sets that are collected, lowest card first, and rows that an undo sends back to the stock. */
export function departures(before: CardPlaces, now: CardPlaces, tray: Tray): Flight[] {
  const still = idsOf(now.spots);
  const gone = before.spots.filter(({ piece, count }) => count > 0 && !still.has(piece.id));
  const undealt = gone.filter((spot) => isInStock(now.position, spot));
  const hasNewSet = now.position.collected.length > before.position.collected.length;
  const collected = hasNewSet ? gathered(gone.filter((spot) => !undealt.includes(spot))) : [];
  return [
    ...undealt.map((spot) => ({ spot, place: tray.stock, waitMs: 0 })),
    ...collected.map((spot, at) => ({
      spot,
      place: tray.foundation,
      waitMs: LANDING_MS + SPREAD_MS * (1 - (at + 1) / collected.length),
    })),
  ];
}
