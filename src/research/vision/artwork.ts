// The shapes and pictures that drawn cards are made of.
import { readFileSync } from 'node:fs';
import { type Canvas, createCanvas, GlobalFonts, loadImage, Path2D, SvgExportFlag } from '@napi-rs/canvas';
import sharp from 'sharp';
import { rankLabel, RANKS, SUITS } from '../../rules/card';
import type { Luck } from './luck';

const DECK = 'node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf';
const FONTS = {
  alegreya: [500, 800],
  arimo: [400, 700],
  bitter: [400, 700],
  'courier-prime': [400, 700],
  jost: [400, 600],
  nunito: [500, 800],
  'old-standard-tt': [400, 700],
  oswald: [300, 500],
  'roboto-condensed': [400, 700],
  'roboto-slab': [400, 600, 800],
  rye: [400],
  tinos: [400, 700],
};

/** A path from the origin, one unit high. One that is a pen's line is only stroked. */
export interface Glyph {
  readonly path: Path2D;
  readonly width: number;
  readonly isLine: boolean;
}

export interface Artwork {
  /** Each has a glyph for each rank. */
  readonly fonts: readonly Glyph[][];
  readonly courts: readonly Canvas[];
  readonly suits: readonly Glyph[];
}

/** With `height`, a tail may hang below the unit. */
function glyphOf(outline: string, isLine = false, height = Infinity): Glyph {
  const path = new Path2D(outline);
  const [left, top, right, bottom] = path.computeTightBounds();
  const unit = 1 / Math.min(height, bottom - top);
  path.transform({ a: unit, b: 0, c: 0, d: unit, e: -left * unit, f: -top * unit });
  return { path, width: (right - left) * unit, isLine };
}

function fontFrom(name: string, weight: number): Glyph[] {
  const alias = `${name}-${weight}`;
  GlobalFonts.registerFromPath(`node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`, alias);
  return [...RANKS].map((_, index) => {
    const canvas = createCanvas(300, 200, SvgExportFlag.ConvertTextToPaths);
    const pen = canvas.getContext('2d');
    pen.font = `100px "${alias}"`;
    pen.fillText(rankLabel(index + 1), 20, 120);
    const outline = /\sd="([^"]+)"/.exec(canvas.getContent().toString())![1];
    return glyphOf(outline, false, pen.measureText('K').actualBoundingBoxAscent * 1.12);
  });
}

/** Indices as printed packs draw them, which no text font does: narrow, square-shouldered, with a bare 1 in the 10. */
const PRINTED = [
  'M1 10L3 0L5 10M1.7 7H4.3M0 10H2M4 10H6|M0 2.5C0 -1 5 -1 5 2.5C5 5 0 6.5 0 10H5V8.5|M0 1.5V0H5L2 4C6 3 6 10 2.5 10Q0.5 10 0 8|M4 10V0L0 7H5.5M2.7 10H5.3|M5 0H0.5L0 4.5C2 2.5 5 3.5 5 6.5C5 11 1 10.5 0 8.5|M4 0Q0 1 0 7C0 11 5 11 5 7C5 3 1 3 0 6|M0 2V0H5Q2 5 2 10|M2.5 4.3C-0.5 4.3 -0.5 0 2.5 0S5.5 4.3 2.5 4.3C-1 4.3 -1 10 2.5 10S6 4.3 2.5 4.3|M1 10Q5 9 5 3C5 -1 0 -1 0 3C0 7 4 7 5 4|M0 0V10M3 2C3 -0.7 7 -0.7 7 2V8C7 10.7 3 10.7 3 8Z|M2.5 0H5.5M4 0V8C4 10.7 0 10.7 0 8V7|M0 2C0 -0.7 5 -0.7 5 2V8C5 10.7 0 10.7 0 8ZM0 7C3 5.5 3.5 10.5 6 10.3|M1 0V10M0 0H2M0 10H2M5 0L1 6M2.5 4L5 10M4 0H6M4 10H6',
  'M0 10L3 0L6 10M1 7H5|M0 2L1 0H4L5 1V4L0 8V10H5|M0 1L1 0H4L5 1V4L4 5H2H4L5 6V9L4 10H1L0 9|M1 0L0 7H6M4.5 3V10|M5 0H0V4H4L5 5V9L4 10H1L0 9|M4 0H1.5L0 2V9L1 10H4L5 9V5L4 4H0|M0 0H5V2L2 10|M1 5L0 4V1L1 0H4L5 1V4L4 5H1L0 6V9L1 10H4L5 9V6L4 5|M1 10H3.5L5 8V1L4 0H1L0 1V5L1 6H5|M-1 1.5L0.5 0V10M4 0H6.5L7.5 1V9L6.5 10H4L3 9V1Z|M5 0V9L4 10H1L0 9V7|M1 0H4L5 1V8L4 9H1L0 8V1ZM2.5 7L5 11|M0 0V10M5 0L0 5L5 10',
];

export async function loadArtwork(): Promise<Artwork> {
  const svg = (card: string): string => readFileSync(`${DECK}/${card}.svg`, 'utf8');
  const symbol = (card: string, kind: string): string =>
    new RegExp(`<symbol id="${kind}${card[1]}${card[0]}".*?\\sd="([^"]+)"`).exec(svg(card))![1];
  const lined = [[...RANKS].map((rank) => symbol(`${rank}S`, 'V')), ...PRINTED.map((font) => font.split('|'))].map(
    (font) => font.map((outline) => glyphOf(outline, true)),
  );
  const courts = [...'JQK'].flatMap((rank) =>
    SUITS.map(async (suit) => {
      // The figure alone: the indices and the large pips would give its card away.
      const figure = svg(rank + suit).replace(/<use xlink:href="#[VS]\w+" height="[\d.]+" x=[^>]*><\/use>/g, '');
      const whole = await loadImage(await sharp(Buffer.from(figure)).resize(180, 252).png().toBuffer());
      const canvas = createCanvas(78, 150);
      canvas.getContext('2d').drawImage(whole, -51, -51);
      return canvas;
    }),
  );
  const fonts = Object.entries(FONTS).flatMap(([name, weights]) => weights.map((weight) => fontFrom(name, weight)));
  return {
    fonts: [...fonts, ...lined, lined[0], lined[1], lined[1]],
    courts: await Promise.all(courts),
    suits: SUITS.map((suit) => glyphOf(symbol(`2${suit}`, 'S'))),
  };
}

/** The four suits in a shape of their own, in the order of `SUITS`. */
export function inventedSuits({ between }: Luck): Glyph[] {
  const [foot, neck] = [between(8, 26), between(1, 6)];
  const stem = (from: number): string =>
    `M${-neck} ${from}L${neck} ${from}Q${neck} 88 ${foot} 100L${-foot} 100Q${-neck} 88 ${-neck} ${from}Z`;
  const leaf = between(19, 27);
  const disc = (x: number, y: number, r = leaf): string =>
    `M${x - r} ${y}A${r} ${r} 0 0 1 ${x + r} ${y}A${r} ${r} 0 0 1 ${x - r} ${y}Z`;
  const [out, low] = [between(22, 29), between(54, 63)];
  const club = disc(0, leaf) + disc(-out, low) + disc(out, low) + disc(0, 50, between(6, 14)) + stem(40);
  const [half, bow] = [between(35, 50), between(0.36, 0.52)];
  const [bx, by] = [half * bow, 50 * bow];
  const diamond = `M0 0Q${bx} ${50 - by} ${half} 50Q${bx} ${50 + by} 0 100Q${-bx} ${50 + by} ${-half} 50Q${-bx} ${50 - by} 0 0Z`;
  /** Two lobes at height `lobes`, and a point at `tip`. */
  const heart = (lobes: number, tip: number): string => {
    const y = (share: number): number => lobes + (tip - lobes) * share;
    const [w, cleft, point, belly] = [between(43, 54), between(0.15, 0.3), between(5, 24), between(0.5, 0.62)];
    const side = (s: number): string =>
      `M0 ${y(cleft)}C${s * 8} ${y(-0.1)} ${s * w} ${y(-0.08)} ${s * w} ${y(0.29)}C${s * w} ${y(belly)} ${s * point} ${y(0.76)} 0 ${tip}Z`;
    return side(1) + side(-1);
  };
  const spade = new Path2D(heart(between(76, 88), 0)).op(new Path2D(stem(55)), 2).toSVGString();
  return [club, diamond, heart(0, 100), spade].map((outline) => glyphOf(outline));
}
