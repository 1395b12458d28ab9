// The two networks, and what each is shown. One finds the edges of cards down a column; the other names a card.
import { SET_SIZE, SUITS } from '../rules/card';
import { Machine } from './machine';
import { Network, type Shape } from './network';
import { type Box, type Pixels, resample } from './pixels';

/** What a row of a column can be: nothing, the top of a back or of a face, or the foot of the last card. */
export const [NOTHING, BACK, FACE, FOOT] = [0, 1, 2, 3];
export const EDGE_KINDS = 4;
/** Rows to a card's width. Edges lie across a column, so it is seen far more finely down than across. */
export const COLUMN_ROWS = 64;
/** What is shown on each side of a column, as a share of its width. */
const COLUMN_MARGIN = 1 / 6;

const FAINT_STEP = 0.06;

const EDGES: Shape = {
  width: 24,
  tallest: 24 * COLUMN_ROWS,
  channels: 4,
  layers: [
    { channels: 16, size: [4, 4], stride: [2, 2] },
    { channels: 24, size: [3, 3], stride: [1, 2] },
    { channels: 48, size: [1, 6], stride: [1, 6] },
    ...[1, 2, 4, 8, 16, 1].map((spread) => ({ channels: 48, size: [3, 1] as const, spread })),
    // The odds of each kind, for two rows.
    { channels: 2 * EDGE_KINDS, size: [1, 1] },
  ],
  endsLinear: true,
};

export const FEATURES = 112;
const STRIP: Shape = {
  width: 80,
  tallest: 84,
  channels: 3,
  layers: [
    { channels: 16, size: [4, 4], stride: [2, 2] },
    { channels: 32, size: [3, 3], stride: [2, 2] },
    { channels: 32, size: [3, 3] },
    { channels: 56, size: [3, 3], stride: [2, 2] },
    { channels: FEATURES, size: [3, 3] },
  ],
  endsLinear: false,
};

/** Its outputs are the odds of the 13 ranks, then of the 4 suits, and from here of a back and of a face. */
export const SIDE_ODDS = SET_SIZE + SUITS.length;
const NAMES: Shape = {
  width: 1,
  tallest: 1,
  channels: FEATURES,
  layers: [96, 24].map((channels) => ({ channels, size: [1, 1] })),
  endsLinear: true,
};

export type Networks = Record<'edges' | 'strip' | 'names', Network>;

export const blankNetworks = (machine = new Machine(8)): Networks => ({
  edges: new Network(machine, EDGES),
  strip: new Network(machine, STRIP),
  names: new Network(machine, NAMES),
});

/** The weights' file holds every parameter times this, as a 16-bit integer. */
export const WEIGHT_SCALE = 2048;

export const parametersOf = (networks: Networks): Float32Array[] =>
  Object.values(networks).flatMap((network) => network.parameters);

export function networksFrom(file: Uint8Array<ArrayBuffer>): Networks {
  const networks = blankNetworks();
  const stored = new Int16Array(file.buffer, file.byteOffset);
  let next = 0;
  for (const values of parametersOf(networks))
    for (let at = 0; at < values.length; at++) values[at] = stored[next++] / WEIGHT_SCALE;
  return networks;
}

/** Turns red, green and blue into brightness, redness and blueness, each of about the same spread. */
function opposed(image: Float32Array): Float32Array {
  for (let at = 0; at < image.length; at += 3) {
    const light = 0.3 * image[at] + 0.55 * image[at + 1] + 0.15 * image[at + 2];
    image[at + 1] = (image[at] - light) / 48;
    image[at + 2] = (image[at + 2] - light) / 48;
    image[at] = (light - 150) / 64;
  }
  return image;
}

/** What the edge network sees of a column's box. A row of it is 1/`fineness` of the box's width. */
export function columnImage(picture: Pixels, { x, y, width, height }: Box, fineness = COLUMN_ROWS): Float32Array {
  const rows = Math.min(EDGES.tallest, 2 * Math.ceil((height / width) * (fineness / 2)));
  const margin = width * COLUMN_MARGIN;
  const seen = { x: x - margin, y, width: width + 2 * margin, height: (rows * width) / fineness };
  const colours = opposed(resample(picture, seen, EDGES.width, rows));
  const image = new Float32Array(4 * EDGES.width * rows);
  for (let pixel = 0; pixel < EDGES.width * rows; pixel++) {
    for (let channel = 0; channel < 3; channel++) image[4 * pixel + channel] = colours[3 * pixel + channel];
    // Many decks part their cards by the faintest of lines, so the step from the row above is shown too, magnified.
    const step = pixel < EDGES.width ? 0 : colours[3 * pixel] - colours[3 * (pixel - EDGES.width)];
    image[4 * pixel + 3] = (2 * step) / (Math.abs(step) + FAINT_STEP);
  }
  return image;
}

/** What the strip network sees of the part of a card that shows. Dimming and tints are evened out. */
export function stripImage(picture: Pixels, box: Box): Float32Array {
  const rows = Math.min(STRIP.tallest, Math.max(2, Math.round((box.height / box.width) * STRIP.width)));
  const image = opposed(resample(picture, { ...box, height: (rows * box.width) / STRIP.width }, STRIP.width, rows));
  const pixels = image.length / 3;
  const means = [0, 0, 0];
  let squares = 0;
  for (let at = 0; at < image.length; at += 3) {
    for (let channel = 0; channel < 3; channel++) means[channel] += image[at + channel] / pixels;
    squares += image[at] ** 2 / pixels;
  }
  const gain = 1 / Math.sqrt(squares - means[0] ** 2 + 0.05);
  for (let at = 0; at < image.length; at += 3)
    for (let channel = 0; channel < 3; channel++) image[at + channel] = (image[at + channel] - means[channel]) * gain;
  return image;
}

/** Where each feature is strongest. Only that value goes on, so an index is read wherever on the strip it stands. */
export function strongest(features: Float32Array): Int32Array {
  const places = new Int32Array(FEATURES).map((_, feature) => feature);
  for (let start = FEATURES; start < features.length; start += FEATURES)
    for (let feature = 0; feature < FEATURES; feature++)
      if (features[start + feature] > features[places[feature]]) places[feature] = start + feature;
  return places;
}

export function nameOdds({ strip, names }: Networks, image: Float32Array): { odds: Float32Array; places: Int32Array } {
  const features = strip.run(image);
  const places = strongest(features);
  return { odds: names.run(new Float32Array(FEATURES).map((_, feature) => features[places[feature]])), places };
}

/** Log-odds as chances that add up to 1. */
export function chancesOf(odds: ArrayLike<number>, from = 0, count = odds.length): number[] {
  const chances: number[] = [];
  let most = -Infinity;
  let total = 0;
  for (let at = 0; at < count; at++) most = Math.max(most, odds[from + at]);
  for (let at = 0; at < count; at++) {
    chances.push(Math.exp(odds[from + at] - most));
    total += chances[at];
  }
  return chances.map((chance) => chance / total);
}

/** How sure the strip network is of a rank. */
export const legibilityOf = (odds: Float32Array): number => Math.max(...chancesOf(odds, 0, SET_SIZE));
