// The kernel's memory is laid out once, at fixed addresses, so that the search never allocates.
import { FEATURES } from './features';

export const WIDTH = 128;
export const INNER = 16;
export const ROW_BYTES = WIDTH * 2;
/** One share of the upper layers: a WIDTH × INNER matrix, then a row each of biases, output weights and output bias. */
export const PART_BYTES = (WIDTH + 3) * INNER * 2;
export const PARTS = 22;

export const MAX_NODES = 1 << 19;
export const NODE_BYTES = 80;
export const MAX_PILES = 1 << 16;
export const PILE_BYTES = 448;
export const CARD_BYTES = 1 << 22;

export const INPUT: usize = 1 << 16;
export const WEIGHTS: usize = INPUT + 1024;
export const PART_WEIGHTS: usize = WEIGHTS + FEATURES * ROW_BYTES;
export const NODES: usize = PART_WEIGHTS + PARTS * PART_BYTES;
export const PILES: usize = NODES + MAX_NODES * NODE_BYTES;
export const PILE_SLOTS: usize = PILES + MAX_PILES * PILE_BYTES;
export const CARDS: usize = PILE_SLOTS + MAX_PILES * 2 * 4;
export const SEEN: usize = CARDS + CARD_BYTES;
export const QUEUE: usize = SEEN + MAX_NODES * 4 * 8;
export const OFFERS: usize = QUEUE + (MAX_NODES + 1) * 8;
export const END: usize = OFFERS + MAX_NODES * 2 * 16;
