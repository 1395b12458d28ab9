// Joins the masks and adds the counts of all a table's piles, so that the table can be read as if it were one pile.
import { Setting } from './cards';
import { VECTOR_BYTES } from './memory';
import { Node, pileIn } from './node';
import { MASK_BYTES, Pile } from './pile';

export const TOTALS = memory.data(MASK_BYTES + VECTOR_BYTES, 16);

/** The masks and counts of the table last surveyed. Its other fields do not exist. */
export function totals(): Pile {
  return changetype<Pile>(TOTALS);
}

/** The six vectors of masks are written out one by one, which keeps them all in registers. */
export function survey(node: Node): void {
  const zero = i8x16.splat(0);
  let masks0 = zero,
    masks1 = zero,
    masks2 = zero,
    masks3 = zero,
    masks4 = zero,
    masks5 = zero;
  let counts = zero;
  for (let column = 0; column < Setting.columns; column++) {
    const pile = changetype<usize>(pileIn(node, column));
    masks0 = v128.or(masks0, v128.load(pile));
    masks1 = v128.or(masks1, v128.load(pile, VECTOR_BYTES));
    masks2 = v128.or(masks2, v128.load(pile, 2 * VECTOR_BYTES));
    masks3 = v128.or(masks3, v128.load(pile, 3 * VECTOR_BYTES));
    masks4 = v128.or(masks4, v128.load(pile, 4 * VECTOR_BYTES));
    masks5 = v128.or(masks5, v128.load(pile, 5 * VECTOR_BYTES));
    counts = i8x16.add(counts, v128.load(pile, MASK_BYTES));
  }
  v128.store(TOTALS, masks0);
  v128.store(TOTALS, masks1, VECTOR_BYTES);
  v128.store(TOTALS, masks2, 2 * VECTOR_BYTES);
  v128.store(TOTALS, masks3, 3 * VECTOR_BYTES);
  v128.store(TOTALS, masks4, 4 * VECTOR_BYTES);
  v128.store(TOTALS, masks5, 5 * VECTOR_BYTES);
  v128.store(TOTALS, counts, MASK_BYTES);
}
