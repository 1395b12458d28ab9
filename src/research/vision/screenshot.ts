// Draws a table as some invented app would show it, and says where its cards are.
import { createCanvas, type SKRSContext2D as Pen } from '@napi-rs/canvas';
import sharp from 'sharp';
import type { Card } from '../../rules/card';
import type { Box, Pixels } from '../../vision/pixels';
import type { Artwork } from './artwork';
import { type Deck, doodle, inventDeck, roundBox } from './deck';
import type { Luck } from './luck';

/** A column's cards from the covered end. A back is `undefined`. */
export type Pile = readonly (Card | undefined)[];
/** The box is of the part that shows. */
export interface DrawnCard extends Box {
  readonly card: Card | undefined;
  readonly isLast: boolean;
}
export interface Screenshot {
  readonly pixels: Pixels;
  readonly cardWidth: number;

  /** With the cards that lie above or below the table, in line with the column. */
  readonly columns: readonly { readonly x: number; readonly cards: readonly DrawnCard[] }[];
}

/** In pixels. No app's ranks are smaller. */
const SMALLEST_INDEX = 7.5;

function drawCloth(pen: Pen, luck: Luck, art: Artwork, deck: Deck, width: number, height: number): void {
  const hue = luck.pick([[95, 160], [95, 160], [190, 250], [0, 360]]); // prettier-ignore
  const light = deck.isDim && luck.chance(0.6) ? [6, 24] : luck.pick([[18, 45], [18, 45], [4, 25], [30, 70], [70, 100]]); // prettier-ignore
  pen.fillStyle = luck.colour(light, [10, 90], hue);
  pen.fillRect(0, 0, width, height);
  if (luck.chance(0.4))
    doodle(luck, 8, 1.2, () => luck.colour(light, [10, 90], hue, luck.between(0.1, 0.5)))(pen, 0, 0, width, height);
  if (luck.chance(0.15)) doodle(luck, 40, 0.4, () => luck.colour())(pen, 0, 0, width, height);
  if (!luck.chance(0.2)) return;
  // A court card's figure, stretched and faint, stands in for a photograph or for the grain of wood.
  pen.globalAlpha = luck.between(0.1, 0.5);
  pen.drawImage(luck.pick(art.courts), 0, 0, width, height * luck.pick([1, 20]));
  pen.globalAlpha = 1;
}

/** A toolbar, a row of buttons or an advertisement. */
function drawBar(pen: Pen, luck: Luck, art: Artwork, y: number, width: number, height: number): void {
  pen.fillStyle = luck.colour([0, 100], [0, 50], undefined, luck.pick([0, 0.4, 1, 1]));
  pen.fillRect(0, y, width, height);
  const [font, size, ink, button] = [
    luck.pick(art.fonts),
    height * luck.between(0.2, 0.5),
    luck.colour([0, 100]),
    luck.colour(),
  ];
  for (let x = luck.between(-0.5, 1); x < width; x += luck.between(0.9, 2.5)) {
    pen.fillStyle = button;
    roundBox(pen, x - 0.1, y + height * 0.1, luck.between(0.5, 1.6), height * 0.8, 0.08);
    if (luck.chance(0.4)) pen.fill();
    pen.save();
    pen.fillStyle = ink;
    pen.transform(size, 0, 0, size, x, y + (height - size) / 2);
    for (let letters = luck.whole(6); letters > 0; letters--) {
      const glyph = luck.pick(font);
      pen.fill(glyph.path);
      pen.translate(glyph.width + 0.15, 0);
    }
    pen.restore();
  }
}

/** The place of an empty column. */
function inventOutline(luck: Luck, art: Artwork, deck: Deck): (pen: Pen) => void {
  const tint = (alpha: number): string => luck.colour(luck.pick([[0, 10], [80, 100]]), [0, 80], undefined, alpha); // prettier-ignore
  const [fill, line] = [tint(luck.pick([0, luck.between(0.05, 0.35)])), tint(luck.pick([0, 0.3, 0.6, 1]))];
  const [lineWidth, mark] = [luck.between(0.01, 0.05), luck.chance(0.3) && luck.pick(luck.pick(art.fonts))];
  return (pen) => {
    roundBox(pen, 0, 0, 1, deck.height, deck.corner);
    Object.assign(pen, { fillStyle: fill, strokeStyle: line, lineWidth });
    pen.fill();
    pen.stroke();
    pen.fillStyle = line;
    pen.transform(0.45, 0, 0, 0.45, 0.33, 0.45);
    if (mark) pen.fill(mark.path);
  };
}

/** As a picture is passed on: scaled, grainy, compressed. */
async function worn(luck: Luck, { data, width, height }: Pixels): Promise<Pixels> {
  if (luck.chance(0.15)) {
    const grain = Array.from({ length: 997 }, () => luck.near(16));
    for (let at = 0; at < data.length; at++)
      data[at] += at % 4 === 3 ? 0 : grain[(Math.imul(at >> 2, at >> 2) % 997) & 511];
  }
  if (luck.chance(0.6)) return { data, width, height };
  const quality = Math.round(luck.between(35, 90));
  const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
    .jpeg({ quality, optimiseCoding: false })
    .toBuffer();
  return { data: await sharp(jpeg).ensureAlpha().raw().toBuffer(), width, height };
}

/** `squeezes` is the share of columns that close up until they cut into the index, as long ones do. */
export async function drawScreenshot(
  luck: Luck,
  art: Artwork,
  piles: readonly Pile[],
  { leastWidth = 42 * 2.6 ** luck.between(0, 1), squeezes = 0.22 } = {},
): Promise<Screenshot> {
  const { between, chance, pick } = luck;
  const deck = inventDeck(luck, art);
  const cardWidth = Math.max(leastWidth, SMALLEST_INDEX / deck.indexSize);
  const pitch = 1 + pick([between(0, 0.08), between(0.03, 0.2), between(0.1, 0.35), between(0.1, 0.9)]);
  const faceStep = deck.indexFoot + between(0, 0.22);
  const backStep = pick([faceStep, between(0.06, 0.14), between(0.08, 0.25), between(0.1, 0.5)]);
  const hasTray = chance(0.25);
  const [left, bar] = [between(0.03, 0.4), between(0.2, 0.7)];
  const top = bar + between(0.03, 0.4) + (hasTray ? deck.height + 0.1 : 0);
  const laid = piles.map((pile) => {
    const squeeze = chance(squeezes) ? between(0.55, 1) * Math.min(1, (deck.indexFoot + 0.05) / faceStep) : 1;
    const closeUntil = chance(0.1) ? luck.whole(pile.length) : pile.length;
    const stepOf = (at: number): number =>
      pile[at] ? Math.max(0.1, faceStep * (at < closeUntil ? squeeze : 1)) : Math.max(0.055, backStep * squeeze);
    let y = top;
    return pile.map((card, at) => {
      const shown = at === pile.length - 1 ? deck.height : stepOf(at);
      y += shown;
      return { card, y: y - shown, shown };
    });
  });
  const foot = Math.max(top + deck.height, ...laid.flat().map(({ y, shown }) => y + shown));
  const [width, height] = [2 * left + pitch * (piles.length - 1) + 1, foot + between(0.05, 0.9)];
  const canvas = createCanvas(Math.ceil(width * cardWidth), Math.ceil(height * cardWidth));
  const pen = canvas.getContext('2d');
  pen.scale(cardWidth, cardWidth);
  pen.lineJoin = pick(['round', 'bevel'] as const);
  pen.lineCap = pick(['round', 'square'] as const);
  drawCloth(pen, luck, art, deck, width + 1, height + 1);
  if (chance(0.7)) drawBar(pen, luck, art, 0, width + 1, bar);
  if (chance(0.5)) drawBar(pen, luck, art, foot + 0.04, width + 1, between(0.3, 0.8));
  // The rules and panels of a window, which often run just above the cards.
  for (let panels = luck.whole(3); panels > 0; panels--) {
    roundBox(
      pen,
      pick([-1, left / 2]),
      top - between(0.03, pick([0.2, 0.6])),
      width + 2,
      pick([between(-1, 0), height]),
      0.1,
    );
    const [strokeStyle, fillStyle] = [0.8, 0.15].map((most) =>
      luck.colour([0, 100], [0, 40], undefined, between(0, most)),
    );
    Object.assign(pen, { strokeStyle, fillStyle, lineWidth: between(0.008, 0.03) });
    pen.fill();
    pen.stroke();
  }
  const drawOutline = inventOutline(luck, art, deck);
  const dimming = chance(0.25) ? `rgba(0,0,0,${between(0.12, 0.55)})` : undefined;
  const snap = chance(0.6) ? (length: number) => Math.round(length * cardWidth) / cardWidth : Number;

  const columns = laid.map((cards, column) => {
    const x = snap(left + column * pitch);
    const drawAt = (y: number, draw: () => void): void => {
      pen.save();
      pen.translate(x, snap(y));
      draw();
      pen.restore();
    };
    const [dimmed, lit] = [luck.whole(cards.length), chance(0.06) ? luck.whole(cards.length) : Infinity];
    const [glow, wash] = [
      luck.colour([45, 70], [70, 100]),
      luck.colour([40, 70], [70, 100], [30, 230], between(0, 0.35)),
    ];
    const tray = { card: pick([undefined, 'KS', 'KH', 'AS'] as const), y: top - deck.height - 0.1, shown: deck.height };
    const all = hasTray && chance(0.4) ? [tray, ...cards] : cards;
    if (hasTray && all === cards) drawAt(tray.y, () => drawOutline(pen));
    if (cards.length === 0) drawAt(top, () => drawOutline(pen));
    for (const [at, { card, y, shown }] of all.entries())
      drawAt(y, () => {
        deck.draw(pen, card, shown);
        const veil = at >= lit ? wash : at < dimmed && dimming;
        if (!card || !veil) return;
        roundBox(pen, 0, 0, 1, Math.min(deck.height, shown + 0.2), deck.corner);
        Object.assign(pen, { fillStyle: veil, strokeStyle: glow, lineWidth: 0.04 });
        pen.fill();
        if (at >= lit) pen.stroke();
      });
    return {
      x: x * cardWidth,
      cards: all.map(({ card, y, shown }) => ({
        ...{ card, isLast: shown === deck.height, x: x * cardWidth, y: snap(y) * cardWidth, width: cardWidth },
        height: (snap(y + shown) - snap(y)) * cardWidth,
      })),
    };
  });
  // A pointer, an arrow or sparks.
  if (chance(0.15)) doodle(luck, 5, 0.15, () => luck.colour([0, 100]))(pen, 0, top, width, foot - top);
  const pixels = await worn(luck, pen.getImageData(0, 0, canvas.width, canvas.height));
  return { pixels, cardWidth, columns };
}
