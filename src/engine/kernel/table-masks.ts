// Joins the masks of all a table's piles, so that the table can be read as if it were one pile.
import { Setting } from './cards';
import { VECTOR_BYTES } from './memory';
import { Node, pileIn } from './node';
import { Pile } from './pile';

const V = VECTOR_BYTES;
const FIRST = offsetof<Pile>('reach0');
export const MASKS = memory.data(6 * V, 16);

/** The masks that were last joined. Its other fields do not exist. */
export function tableMasks(): Pile {
  return changetype<Pile>(MASKS - FIRST);
}

/** The six vectors of masks are written out one by one, which keeps them all in registers. */
export function joinMasks(node: Node): void {
  const zero = i8x16.splat(0);
  let masks0 = zero,
    masks1 = zero,
    masks2 = zero,
    masks3 = zero,
    masks4 = zero,
    masks5 = zero;
  for (let column = 0, columns = Setting.columns; column < columns; column++) {
    const pile = changetype<usize>(pileIn(node, column));
    masks0 = v128.or(masks0, v128.load(pile, FIRST));
    masks1 = v128.or(masks1, v128.load(pile, FIRST + V));
    masks2 = v128.or(masks2, v128.load(pile, FIRST + 2 * V));
    masks3 = v128.or(masks3, v128.load(pile, FIRST + 3 * V));
    masks4 = v128.or(masks4, v128.load(pile, FIRST + 4 * V));
    masks5 = v128.or(masks5, v128.load(pile, FIRST + 5 * V));
  }
  v128.store(MASKS, masks0);
  v128.store(MASKS, masks1, V);
  v128.store(MASKS, masks2, 2 * V);
  v128.store(MASKS, masks3, 3 * V);
  v128.store(MASKS, masks4, 4 * V);
  v128.store(MASKS, masks5, 5 * V);
}
