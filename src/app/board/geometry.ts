// Where each card lies, in pixels, given the board's width and the height that it may use.
import type { Column, Piece, Position } from '../../rules/position';
import { fits, isSuitJoin } from '../../rules/run';
import type { Rules } from '../../rules/variant';

/** Sizes that follow from the board's width. */
export interface Scale {
  /** From one column to the next, and the margin before the first. */
  readonly pitch: number;
  readonly margin: number;
  readonly width: number;
  readonly height: number;
  /** The height of a card's rank and suit. */
  readonly index: number;
  /** How much shows of a covered face-up card, and of a face-down one, when there is room. */
  readonly strip: number;
  readonly downStrip: number;
  /** The extra space above a card that does not fit the one that it lies on. */
  readonly breakSpace: number;
}

/** How a face-up card lies on the face-up card below it. */
export type Edge = 'suit' | 'other-suit' | 'break';

export interface Spot {
  readonly piece: Piece;
  readonly column: number;
  /** The cards that a move led by this one would carry; 0 if it is face down. */
  readonly count: number;
  /** How many cards lie under it. */
  readonly layer: number;
  readonly edge?: Edge;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** How much of it shows when it is covered. */
  readonly strip: number;
  readonly breakSpace: number;
}

/** Below this a rank cannot be read. */
export const LEAST_STRIP = 12;
/** A card narrower than this has no room for a pattern of pips. */
export const NARROW_CARD = 48;
/** A column this wide can set its cards in two lanes. */
const TWO_LANES = 42;
/** A strip that a thumb can hit. */
const THUMB = 36;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

/** With `fansOut`, strips are taller than their ranks need, to use the height of an upright screen. */
export function scaleOf(boardWidth: number, columns: number, widest: number, fansOut = false): Scale {
  const pitch = Math.min(boardWidth / columns, widest);
  const width = Math.floor(pitch - (pitch < NARROW_CARD ? 2.5 : pitch * 0.09));
  const index = Math.round(Math.min(width * 0.55, clamp(22, width * 0.36, 36)));
  const height = Math.round(width * (width < NARROW_CARD ? 1.56 : 1.42));
  return {
    pitch,
    margin: (boardWidth - pitch * columns + pitch - width) / 2,
    width,
    height,
    index,
    strip: fansOut ? clamp(index, height * 0.62, Math.max(index, THUMB)) : Math.max(index, 19),
    downStrip: fansOut ? 22 : clamp(6, width / 4 - 6, 18),
    breakSpace: Math.round(clamp(3, width * 0.06, 5)),
  };
}

export const leftOf = (scale: Scale, column: number): number => Math.round(scale.margin + column * scale.pitch);

function edgesOf(rules: Rules, { down, up }: Column): (Edge | undefined)[] {
  const faceUp = up.map(({ card }, at): Edge | undefined => {
    if (at === 0) return undefined;
    const below = up[at - 1].card;
    if (!fits(rules, below, card)) return 'break';
    return isSuitJoin(rules, below, card) ? 'suit' : 'other-suit';
  });
  return [...down.map(() => undefined), ...faceUp];
}

/** A column as a sum of parts, or the height of each of those parts. */
interface ColumnParts {
  readonly backs: number;
  readonly strips: number;
  readonly breaks: number;
  readonly last: number;
}

/** With `open`, face-down cards show their faces, and need as much room as the rest. */
function partsOf(rules: Rules, column: Column, open: boolean): ColumnParts {
  const backs = open ? 0 : column.down.length;
  const faces = column.down.length + column.up.length - backs;
  const breaks = edgesOf(rules, column).filter((edge) => edge === 'break').length;
  return { backs, strips: Math.max(0, faces - 1), breaks, last: 1 };
}

const heightOf = (parts: ColumnParts, sizes: ColumnParts): number =>
  parts.backs * sizes.backs + parts.strips * sizes.strips + parts.breaks * sizes.breaks + parts.last * sizes.last;

/** From the loosest to the tightest. Face-down cards and the last card give way before a rank gets hard to read. */
function spacingsOf({ strip, downStrip, breakSpace, index, height }: Scale): ColumnParts[] {
  return [
    { backs: downStrip, strips: strip, breaks: breakSpace, last: height },
    { backs: Math.min(downStrip, 9), strips: strip, breaks: breakSpace, last: height },
    { backs: 6, strips: index, breaks: breakSpace, last: height },
    { backs: 3, strips: Math.max(LEAST_STRIP, index * 0.75), breaks: 3, last: height * 0.7 },
    { backs: 2, strips: LEAST_STRIP, breaks: 1.5, last: index * 1.2 },
  ];
}

function between(loose: ColumnParts, tight: ColumnParts, share: number): ColumnParts {
  const mix = (part: keyof ColumnParts): number => loose[part] + (tight[part] - loose[part]) * share;
  return { backs: mix('backs'), strips: mix('strips'), breaks: mix('breaks'), last: mix('last') };
}

/** The loosest spacing that fits `room`. Past the tightest, a wide column sets its cards left and right in turn. */
function squeeze(scale: Scale, parts: ColumnParts, room: number): { sizes: ColumnParts; lanes: number } {
  const spacings = spacingsOf(scale);
  const first = spacings.findIndex((sizes) => heightOf(parts, sizes) <= room);
  if (first === 0) return { sizes: spacings[0], lanes: 1 };
  if (first > 0) {
    const loose = heightOf(parts, spacings[first - 1]);
    const share = (loose - room) / (loose - heightOf(parts, spacings[first]));
    return { sizes: between(spacings[first - 1], spacings[first], share), lanes: 1 };
  }
  const tightest = spacings[spacings.length - 1];
  if (scale.width < TWO_LANES) return { sizes: tightest, lanes: 1 };
  const bare = { ...tightest, strips: 0, breaks: 0 };
  const strips = Math.max(LEAST_STRIP / 2, (room - heightOf(parts, bare)) / parts.strips);
  return { sizes: { ...bare, strips }, lanes: 2 };
}

/** The height of the longest column, when nothing is squeezed. */
export const naturalHeight = (scale: Scale, { rules, columns }: Position, open = false): number =>
  Math.max(...columns.map((column) => heightOf(partsOf(rules, column, open), spacingsOf(scale)[0])));

/** Where each card lies. A column that cannot fit `room` and stay readable runs past it. */
export function spotsOf(scale: Scale, { rules, columns }: Position, room: number, open = false): Spot[] {
  return columns.flatMap((cards, column) => {
    const parts = partsOf(rules, cards, open);
    const { sizes, lanes } = squeeze(scale, parts, room);
    const bottom = Math.floor(heightOf(parts, sizes) + 0.001);
    const edges = edgesOf(rules, cards);
    const pieces = [...cards.down, ...cards.up];
    let top = 0;
    return pieces.map((piece, layer) => {
      const isBack = layer < parts.backs;
      const edge = lanes === 1 ? edges[layer] : undefined;
      if (edge === 'break') top += sizes.breaks;
      // Whole pixels keep edges sharp.
      const y = Math.round(top);
      top += isBack ? sizes.backs : sizes.strips;
      const width = isBack ? scale.width : scale.width / lanes;
      const lane = isBack ? 0 : (layer - parts.backs) % lanes;
      return {
        piece,
        column,
        count: layer < cards.down.length ? 0 : pieces.length - layer,
        layer,
        edge,
        x: leftOf(scale, column) + lane * width,
        y,
        width,
        height: Math.min(scale.height, bottom - y),
        strip: sizes.strips * lanes,
        breakSpace: sizes.breaks,
      };
    });
  });
}
