import type { Column, Piece, Position } from '../../rules/position';

/** Sizes in pixels that follow from the board's width. */
export interface Scale {
  /** From one column to the next, and the margin before the first. */
  readonly pitch: number;
  readonly margin: number;
  readonly width: number;
  readonly height: number;
  /** How much shows of a covered face-up card, and of a face-down one. */
  readonly strip: number;
  readonly downStrip: number;
}

export interface Spot {
  readonly piece: Piece;
  readonly column: number;
  /** The cards that a move led by this one would carry; 0 if it is face down. */
  readonly count: number;
  readonly layer: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The height of its rank and suit. */
  readonly strip: number;
}

/** Below this a rank cannot be read. */
export const LEAST_STRIP = 12;
/** A column this wide can set its cards in two engineWorkers. */
const TWO_LANES = 42;
const LEAST_DOWN_STRIP = 2;

export function scaleOf(boardWidth: number, columns: number, widest: number): Scale {
  const pitch = Math.min(boardWidth / columns, widest);
  const width = pitch - Math.max(2, pitch * 0.09);
  const margin = (boardWidth - pitch * columns + pitch - width) / 2;
  const strip = Math.max(Math.min(34, width * 0.4), Math.min(21, width * 0.68));
  return { pitch, margin, width, height: width * 1.36, strip, downStrip: Math.max(6, Math.min(11, width * 0.14)) };
}

export const leftOf = (scale: Scale, column: number): number => scale.margin + column * scale.pitch;

/** With `open`, face-down cards show their faces, and need as much room as the rest. */
const countsOf = ({ down, up }: Column, open: boolean): [tight: number, wide: number] =>
  open ? [0, down.length + up.length] : [down.length, up.length];

export function naturalHeight(scale: Scale, { columns }: Position, open = false): number {
  const heights = columns
    .map((column) => countsOf(column, open))
    .map(([tight, wide]) => tight * scale.downStrip + Math.max(0, wide - 1) * scale.strip);
  return Math.max(...heights) + scale.height;
}

/** A column that is too long for `room` squeezes its face-down cards, then its last card, then its strips. */
function fit(
  scale: Scale,
  tight: number,
  wide: number,
  room: number,
): { down: number; step: number; last: number; engineWorkers: number } {
  const covered = Math.max(0, wide - 1);
  const over = (down: number, last: number): number => tight * down + covered * scale.strip + last - room;
  const squeeze = Math.min(1, room / (room + over(scale.downStrip, scale.height)));
  const down = Math.max(LEAST_DOWN_STRIP, scale.downStrip * squeeze ** 2);
  const last = Math.max(scale.strip * 1.2, scale.height - Math.max(0, over(down, scale.height)));
  const step = Math.min(scale.strip, (room - tight * down - last) / Math.max(1, covered));
  const engineWorkers = step < LEAST_STRIP && scale.width >= TWO_LANES ? 2 : 1;
  return { down, last, engineWorkers, step: Math.max(step, LEAST_STRIP / engineWorkers) };
}

/** Where each card lies. A column that cannot fit `room` and stay readable runs past it. */
export function spotsOf(scale: Scale, { columns }: Position, room: number, open = false): Spot[] {
  return columns.flatMap((column, index) => {
    const [tight, wide] = countsOf(column, open);
    const { down, step, last, engineWorkers } = fit(scale, tight, wide, room);
    const pieces = [...column.down, ...column.up];
    return pieces.map((piece, layer) => {
      const y = Math.min(layer, tight) * down + Math.max(0, layer - tight) * step;
      const [lane, width] =
        layer < tight ? [0, scale.width] : [(layer - tight) % engineWorkers, scale.width / engineWorkers];
      const bottom = tight * down + (wide - 1) * step + last;
      const count = layer < column.down.length ? 0 : pieces.length - layer;
      return {
        piece,
        column: index,
        count,
        layer,
        x: leftOf(scale, index) + lane * width,
        y,
        width,
        height: Math.min(scale.height, bottom - y),
        strip: step * engineWorkers,
      };
    });
  });
}
