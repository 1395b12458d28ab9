// The numbers that the kernel and the Searcher outside it exchange.
// Both TypeScript and AssemblyScript import this file, so it holds only constants.

// A card's code is its suit × 16 + its rank. Ranks count from 0, and the black suits come first.
export const SUIT_STRIDE = 16;
export const RANK_BITS = 15;
export const SUIT_BITS = 48;
export const COLOUR_BITS = 32;

export const MOST_COLUMNS = 13;

// The mode: what happens next on a table.
export const TO_MOVE = 0;
export const TO_TURN = 1;
export const TO_DEAL = 2;

// How a line stops. A smaller code is the column in which a card turns.
export const STOP_DEAL = MOST_COLUMNS;
export const STOP_WIN = STOP_DEAL + 1;
/** No card can be shown, but a set can be collected. */
export const STOP_SET = STOP_DEAL + 2;
/** Neither a card nor a set is within reach. */
export const STOP_NONE = STOP_DEAL + 3;

/** The value, in log-odds, of a game that is proved won. */
export const WON = 30;

// An offer is a record of four 32-bit words.
export const OFFER_NODE = 0;
export const OFFER_STOP = 1;
export const OFFER_VALUE = 2;
export const OFFER_SCORE = 3;
export const OFFER_WORDS = 4;
