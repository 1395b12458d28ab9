// One picture prints one suit in one ink, whatever colour that is. So strips that show their suit plainly teach the
// inks of the deck, and the inks then tell the suits of the strips that show little.
import { sum } from '../base/numbers';
import { SET_SIZE, SUITS } from '../rules/card';
import { type Chances, normalised, ranksOf, suitsOf } from './cards';
import { type Box, type Pixels, resample } from './pixels';

export interface Ink {
  /** Of red, green and blue, in what it takes from the paper. Dimming and blur leave them as they are. */
  readonly shares: readonly number[];
  /** How much its strip teaches of its suit, from 0 to 1. */
  readonly say: number;
}

/** In card widths: where nearly every deck has its rank. In one that has not, all inks seem alike, and tell nothing. */
const CORNER = { inset: 0.04, size: 0.18 };
const SAMPLES = 12;
/** Inks this far apart are nearly as likely to be two as one. */
const SPREAD = 0.08;
/** The chance that a card's corner is not in its suit's ink, as under a figure or a highlight. */
const STRAY = 0.007;
/** Each suit starts with this many strips' worth of the picture's inks, in case few strips show it. */
const UNSEEN = 0.3;
/** The network goes by the usual colours of the suits, so any suit keeps this chance for its ink to raise. */
const ODD_INK = 0.004;
/** In card widths: a strip this tall shows its suit. One that is lower teaches far less. */
const TALL = 0.55;

export function inkOf(picture: Pixels, { x, y, width, height }: Box): Ink {
  const [inset, size] = [CORNER.inset * width, CORNER.size * width];
  const corner = { x: x + inset, y: y + inset, width: size, height: Math.min(size, height - 1.5 * inset) };
  const image = resample(picture, corner, SAMPLES, SAMPLES);
  const taken = [0, 1, 2].map((channel) => {
    const values = [...image.filter((_, at) => at % 3 === channel).sort()];
    const paper = values[Math.floor(0.85 * values.length)];
    return 1 + sum(values.map((value) => Math.max(0, paper - value) / (paper + 1)));
  });
  return { shares: normalised(taken), say: Math.min(1, height / width / TALL) ** 4 };
}

const likeness = (a: Ink, b: Ink): number =>
  Math.exp(-sum(a.shares.map((share, at) => ((share - b.shares[at]) / SPREAD) ** 2)));

/** Weighs each strip's suits by the share of the other strips of that suit that have its ink. */
export function withInks(looks: readonly Chances[], inks: readonly Ink[]): Chances[] {
  const alike = inks.map((ink, at) => inks.map((other, place) => (place === at ? 0 : likeness(ink, other))));
  let weighed = [...looks];
  for (let round = 0; round < 3; round++) {
    const suits = weighed.map(suitsOf);
    weighed = looks.map((chances, at) => {
      const usual = sum(alike[at]) / looks.length;
      const fits = SUITS.map((_, suit) => {
        const ofSuit = suits.map((other, place) => (place === at ? 0 : inks[place].say * other[suit]));
        const inInk = sum(ofSuit.map((chance, place) => chance * alike[at][place]));
        return STRAY + (UNSEEN * usual + inInk) / (UNSEEN + sum(ofSuit));
      });
      const ranks = ranksOf(chances);
      return normalised(
        chances.map((chance, card) => (chance + ODD_INK * ranks[card % SET_SIZE]) * fits[Math.floor(card / SET_SIZE)]),
      );
    });
  }
  return weighed;
}
