// The outlines that the deck is drawn from. Ranks are pen strokes, not text, so that no font can change a card.
import type { Suit } from '../../../rules/card';

/** Filled outlines in a box of 20 by 20. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: 'M10 0c2.2 4.6 8.8 7.4 8.8 11.9 0 4.6-6 5.6-8 1.6.1 3 1 5.2 2.9 6.5H6.3c1.9-1.3 2.8-3.5 2.9-6.5-2 4-8 3-8-1.6C1.2 7.4 7.8 4.6 10 0z',
  H: 'M10 19.8C7.6 14.6.7 11.2.7 5.8.7-.3 8.5-1.3 10 4.6 11.5-1.3 19.3-.3 19.3 5.8c0 5.4-6.9 8.8-9.3 14z',
  D: 'M10 0q3.4 5.6 8 10-4.6 4.4-8 10-3.4-5.6-8-10 4.6-4.4 8-10z',
  C: 'M10 0c4.4 0 5.6 5 1.6 9.2C15.2 5.6 19.7 7.7 19.7 11.8c0 4.9-6.8 6-8.9.7 0 3.5.9 6.1 2.9 7.5H6.3c2-1.4 2.9-4 2.9-7.5C7.1 17.8.3 16.7.3 11.8.3 7.7 4.8 5.6 8.4 9.2 4.4 5 5.6 0 10 0z',
};

/** The middle line of each rank's strokes, from Ace to King, in a box of 11 by 16. */
export const RANK_STROKES = [
  'M.2 16 5.5 0l5.3 16M2.2 11.3h6.6',
  'M1 4C1 1.5 3 0 5.5 0S10 1.6 10 4.3C10 9 1 11 1 16h9.3',
  'M1.2 0h8.4l-5 6.3C8 6 10.2 8 10.2 11s-2 5-4.8 5C3.2 16 1.5 15 .8 13.2',
  'M8.2 16V0L.2 11.7h11',
  'M9.5 0H2.2l-.7 7.2q1.7-1.4 4-1.4c2.8 0 4.7 2.2 4.7 5.1S8.2 16 5.4 16Q2 16 .9 13.4',
  'M8.8.8Q7.6 0 6.2 0C2.5 0 .8 3.8.8 9.5c0 4 1.6 6.5 4.8 6.5 2.8 0 4.7-2 4.7-4.9S8.5 6.3 5.8 6.3q-4 0-5 4',
  'M.8 0h9.4Q4.7 7.5 4.3 16',
  'M5.5 0a4 3.7 0 0 0 0 7.4A4 3.7 0 0 0 5.5 0m0 7.4a4.8 4.3 0 0 0 0 8.6 4.8 4.3 0 0 0 0-8.6',
  'M2.2 15.2q1.2.8 2.6.8c3.7 0 5.4-3.8 5.4-9.5C10.2 2.5 8.6 0 5.4 0 2.6 0 .7 2 .7 4.9s1.8 4.8 4.5 4.8q4 0 5-4',
  'M-2.7 1.5-.7 0v16M8.3 0C5 0 4.2 3.5 4.2 8S5 16 8.3 16s4.1-3.5 4.1-8S11.6 0 8.3 0',
  'M4.5 0H9v11.5Q9 16 4.9 16T.9 12',
  'M5.3 0C1.5 0 0 3.3 0 7.8s1.5 7.8 5.3 7.8 5.3-3.3 5.3-7.8S9.1 0 5.3 0m.7 11.3 5.3 5.4',
  'M1.2 0v16M10.2 0l-9 10m3.7-3.6 5.8 9.6',
];

/** Rank and suit together are this many times as wide as they are tall. */
export const INDEX_SHAPE = 42 / 23;

/** The picture under the strip is drawn in a box of this size. */
export const PICTURE = { width: 88, height: 96 };

/** Where the pips of ranks 2 to 10 lie, as shares of the height: in both side lanes, and in the middle lane. */
const PIP_ROWS: Record<number, { sides: number[]; middle: number[] }> = {
  2: { sides: [], middle: [0, 1] },
  3: { sides: [], middle: [0, 1 / 2, 1] },
  4: { sides: [0, 1], middle: [] },
  5: { sides: [0, 1], middle: [1 / 2] },
  6: { sides: [0, 1 / 2, 1], middle: [] },
  7: { sides: [0, 1 / 2, 1], middle: [1 / 4] },
  8: { sides: [0, 1 / 2, 1], middle: [1 / 4, 3 / 4] },
  9: { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 2] },
  10: { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 6, 5 / 6] },
};
const SIDE_LANE = 24;

/** An SVG transform that draws a suit's shape `size` wide, with its middle at a point of the picture. */
export function pipAt(x: number, y: number, size: number, isUpsideDown = false): string {
  const scale = size / 20;
  return `translate(${x} ${y})scale(${isUpsideDown ? -scale : scale})translate(-10 -10)`;
}

/** The transforms of a number card's pips. As in any deck, those of the lower half hang upside down. */
export function pipsOf(rank: number): string[] {
  const { sides, middle } = PIP_ROWS[rank];
  const size = rank < 9 ? 23 : 19.5;
  const edge = rank < 7 ? 17 : 13;
  const pip = (across: number, down: number): string =>
    pipAt(PICTURE.width / 2 + across, edge + down * (PICTURE.height - 2 * edge), size, down > 1 / 2);
  return [
    ...sides.flatMap((down) => [pip(-SIDE_LANE, down), pip(SIDE_LANE, down)]),
    ...middle.map((down) => pip(0, down)),
  ];
}
