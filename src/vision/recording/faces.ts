// One recording draws one card always the same way. So what the moves have proved of one piece holds for every piece
// that looks just like it, however the network reads them.
import { sum } from '../../base/numbers';
import { type Chances, normalised, ranksOf } from '../cards';
import { type Box, type Pixels, resample } from '../pixels';

/** The brightness of a whole card, row by row. */
export type Face = Uint8Array;

const [ACROSS, DOWN] = [16, 22];
/** In card widths. The rim is left out, since what lies behind shows there. */
const INSET = 0.05;
/** Two faces are one card's if no patch of them differs by more than this in brightness. */
const SAME = 25;
/** The network's reading counts for so many look-alikes whose rank is proved. */
const NETWORK_SAY = 0.15;

export function faceOf(picture: Pixels, { x, y, width, height }: Box): Face {
  const inset = INSET * width;
  const box = { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset };
  const image = resample(picture, box, ACROSS, DOWN);
  return new Uint8Array(ACROSS * DOWN).map((_, at) => (image[3 * at] + image[3 * at + 1] + image[3 * at + 2]) / 3);
}

/** The most that any patch of two by two samples differs. A card that is a little out of place only moves ink within one. */
function distance(a: Face, b: Face): number {
  const off = (at: number): number => a[at] - b[at];
  let most = 0;
  for (let at = 0; at < a.length - ACROSS - 1; at++)
    most = Math.max(most, Math.abs(off(at) + off(at + 1) + off(at + ACROSS) + off(at + ACROSS + 1)));
  return most / 4;
}

export interface Looked {
  readonly looks: Chances;
  readonly faces: readonly Face[];
}

function areAlike(a: Looked, b: Looked): boolean {
  const overlap = sum(a.looks.map((chance, card) => Math.sqrt(chance * b.looks[card])));
  return overlap > 0.7 && a.faces.some((face) => b.faces.some((other) => distance(face, other) < SAME));
}

/** A piece's chances of each rank. Each of `proved` has the rank that its neighbours give it. */
export function ranksAmong(piece: Looked, own: Chances, proved: readonly { piece: Looked; rank: number }[]): Chances {
  const alike = proved.filter((other) => other.piece !== piece && areAlike(piece, other.piece));
  return normalised(
    ranksOf(own).map((chance, rank) => NETWORK_SAY * chance + alike.filter((other) => other.rank === rank).length),
  );
}
