// The kernel's memory is laid out once, at fixed addresses, so that the search never allocates.
import { SHARED_ROWS, VARIANT_ROWS } from '../network/features';
import { PART_SIZE, SHARED_PARTS, WIDTH } from '../network/shape';
import { OFFER_WORDS } from './codes';

export const VECTOR_BYTES = 16;
export const ADDRESS_BYTES = 4;
export const WEIGHT_BYTES = 2;
export const HASH_BYTES = 8;
export const PAGE_BYTES = 1 << 16;

export const ROW_BYTES = WIDTH * WEIGHT_BYTES;
export const PART_BYTES = PART_SIZE * WEIGHT_BYTES;

export const MOST_NODES = 1 << 19;
export const NODE_BYTES = 112;
export const MOST_PILES = 1 << 16;
/** A pile's fields, which its share of the first layer and its shorter hashes follow. */
export const PILE_FIELD_BYTES = 256;
export const PILE_BYTES = PILE_FIELD_BYTES + ROW_BYTES + 16 * HASH_BYTES;
export const MOST_PILE_SLOTS = MOST_PILES * 2;
export const CARD_BYTES = 1 << 22;
export const MOST_VISITED_SLOTS = MOST_NODES * 2;
/** Twice the largest table, so that there is room to keep the old one while it grows. */
export const VISITED_BYTES = MOST_VISITED_SLOTS * HASH_BYTES * 2;
export const BUCKET_COUNT = 1 << 14;
export const BUCKET_BYTES = 8;
export const LINK_BYTES = 4;
export const OFFER_BYTES = OFFER_WORDS * 4;
export const MOST_FAMILIES = 1 << 16;
export const FAMILY_BYTES = 12;
export const FLOOR_BYTES = 2;
export const FACT_SLOTS = 1 << 10;
export const FACT_BYTES = 4;
const INPUT_BYTES = 1024;

// The first page is the compiler's, for the small arrays that `memory.data` reserves.
export const INPUT: usize = PAGE_BYTES;
/** The weights for one variant: the shared rows, its own rows, the shared parts, and its own part. */
export const WEIGHTS: usize = INPUT + INPUT_BYTES;
export const PARTS: usize = WEIGHTS + (SHARED_ROWS + VARIANT_ROWS) * ROW_BYTES;
/** It starts a page, so that no row of a pile straddles more cache lines than it must. */
export const NODES: usize = (PARTS + (SHARED_PARTS + 1) * PART_BYTES + PAGE_BYTES) & -PAGE_BYTES;
export const PILES: usize = NODES + MOST_NODES * NODE_BYTES;
export const PILE_SLOTS: usize = PILES + MOST_PILES * PILE_BYTES;
export const CARDS: usize = PILE_SLOTS + MOST_PILE_SLOTS * ADDRESS_BYTES;
export const VISITED: usize = CARDS + CARD_BYTES;
// The queue: the ends of each bucket's list, a bit for each bucket, and for each node the next in its list.
export const BUCKETS: usize = VISITED + VISITED_BYTES;
export const BUCKET_BITS: usize = BUCKETS + BUCKET_COUNT * BUCKET_BYTES;
export const LINKS: usize = BUCKET_BITS + BUCKET_COUNT / 8;
export const OFFERS: usize = LINKS + MOST_NODES * LINK_BYTES;
export const FAMILIES: usize = OFFERS + MOST_NODES * 2 * OFFER_BYTES;
export const FLOORS: usize = FAMILIES + MOST_FAMILIES * FAMILY_BYTES;
export const CARD_FACTS: usize = FLOORS + MOST_FAMILIES * FLOOR_BYTES;
export const FLOOR_FACTS: usize = CARD_FACTS + FACT_SLOTS * FACT_BYTES;
export const END: usize = FLOOR_FACTS + FACT_SLOTS * FACT_BYTES;
