// One picture draws one card always the same way. So two strips that plainly differ are not the same card.
// Strips that are alike prove nothing more: the network makes the same mistake on both.
import { type Chances, normalised } from './cards';
import { type Box, type Pixels, resample } from './pixels';

/** The brightness of the head of a card, row by row. */
export type Head = Float32Array;

const SAMPLES = 22;
/** In card widths. The rim is left out, since neighbours and their shadows show there. */
const [INSET, TALLEST] = [0.055, 0.4];
/** Twins are seldom further apart than the first of these, and hardly ever than the second. */
const [NEAR, FAR] = [0.1, 0.2];
/** The chance that twins differ all the same, as under a pointer. */
const MARRED = 0.1;

export function headOf(picture: Pixels, { x, y, width, height }: Box): Head {
  const [inset, step] = [INSET * width, (width * (1 - 2 * INSET)) / SAMPLES];
  const rows = Math.max(1, Math.floor((Math.min(height - inset, TALLEST * width) - inset) / step));
  const box = { x: x + inset, y: y + inset, width: SAMPLES * step, height: rows * step };
  const image = resample(picture, box, SAMPLES, rows);
  return new Float32Array(SAMPLES * rows).map((_, at) => image[3 * at] + 2 * image[3 * at + 1] + image[3 * at + 2]);
}

/** One less the correlation of what both show, which dimming does not change. */
function distance(a: Head, b: Head): number {
  const count = Math.min(a.length, b.length);
  let [sumA, sumB, aa, bb, ab] = [0, 0, 0, 0, 0];
  for (let at = 0; at < count; at++) {
    sumA += a[at];
    sumB += b[at];
    aa += a[at] ** 2;
    bb += b[at] ** 2;
    ab += a[at] * b[at];
  }
  // Two blank strips differ only by their grain, which must not count.
  const noise = 100 * count;
  const [spreadA, spreadB] = [aa - sumA ** 2 / count + noise, bb - sumB ** 2 / count + noise];
  return 1 - (ab - (sumA * sumB) / count + noise) / Math.sqrt(spreadA * spreadB);
}

/** Makes each strip less likely to be any card that a strip unlike it seems to be. */
export function withTwins(looks: readonly Chances[], heads: readonly Head[]): Chances[] {
  return looks.map((chances, at) => {
    const fits = chances.map(() => 1);
    for (const [other, head] of heads.entries()) {
      const unlike = Math.min(1, (distance(heads[at], head) - NEAR) / (FAR - NEAR));
      if (unlike <= 0) continue;
      for (const [card, chance] of looks[other].entries())
        fits[card] = Math.min(fits[card], 1 - (1 - MARRED ** unlike) * chance);
    }
    return normalised(chances.map((chance, card) => chance * fits[card]));
  });
}
