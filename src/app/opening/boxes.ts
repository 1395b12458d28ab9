// The parts of a picture that are worth showing large.
import type { Box } from '../../vision';

export interface Image {
  readonly url: string;
  readonly width: number;
  readonly height: number;
}

/** The least box that holds all of these, with a margin. */
export function around(boxes: readonly Box[]): Box {
  const margin = boxes[0].width * 0.15;
  const [x, y] = [Math.min(...boxes.map((box) => box.x)) - margin, Math.min(...boxes.map((box) => box.y)) - margin];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + margin - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + margin - y;
  return { x, y, width, height };
}

/** The head of a card or of a column, so many of its widths tall at most. */
export const headOf = (box: Box, widths: number): Box =>
  around([{ ...box, height: Math.min(box.height, widths * box.width) }]);
