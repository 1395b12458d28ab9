// What the frames have shown of one piece. Costs here and beside are negative log-likelihoods.
import { sum } from '../../base/numbers';
import { CARDS, type Chances, normalised, ranksOf, suitsOf } from '../cards';
import { rankCosts } from './ranks';
import { SETTLED, type Strip } from './views';

export interface Sighted {
  /** The best of its sightings. */
  readonly strips: readonly Strip[];
  readonly looks: Chances;
  readonly rankCosts: readonly number[];
  readonly suits: Chances;
}

const STRIPS_KEPT = 5;
/** In card widths: a strip this tall shows all that names its card. */
const TALL = 0.8;

/** What shows only for a moment may be a card in flight, or one that is still turning. */
const sayOf = ({ box, seconds }: Strip): number =>
  (Math.min(1, box.height / box.width / TALL) * Math.min(1, 0.1 + seconds / SETTLED)) ** 2;

/** Sightings are averaged, not multiplied: the network makes the same mistake on each. */
export function withStrip(piece: Sighted | undefined, strip: Strip): Sighted {
  const earlier = piece?.strips ?? [];
  const strips = [...earlier, strip].sort((a, b) => sayOf(b) - sayOf(a)).slice(0, STRIPS_KEPT);
  if (piece && (earlier.includes(strip) || !strips.includes(strip))) return piece;
  const total = sum(strips.map(sayOf));
  const looks = normalised(
    CARDS.map((_, card) => Math.exp(sum(strips.map((each) => sayOf(each) * Math.log(each.looks[card]))) / total)),
  );
  return { strips, looks, rankCosts: rankCosts(ranksOf(looks)), suits: suitsOf(looks) };
}

const likenesses = new WeakMap<Strip, WeakMap<Sighted, number>>();

/** From 0 to 1. It needs no name for the card, so a card that is always misread is still known again. */
export function likeness(piece: Sighted, strip: Strip): number {
  if (!likenesses.has(strip)) likenesses.set(strip, new WeakMap());
  const known = likenesses.get(strip)!;
  if (!known.has(piece))
    known.set(piece, sum(piece.looks.map((chance, card) => Math.sqrt(chance * strip.looks[card]))) ** 2);
  return known.get(piece)!;
}
