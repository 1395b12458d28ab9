// Apart from the method itself, because every page's settings need it.

/** The most run moves in one step. */
export const SIGHTS = [1, 2, 3, 4, 5] as const;
export type Sight = (typeof SIGHTS)[number];
export const DEFAULT_SIGHT: Sight = 3;
