// The network's inputs: each name is the first row of a family, followed by that family's size.
// None tells one suit from another. "Depth" counts the breaks in rank between a card and the top of its column.

// One column.
export const EMPTY = 0;
export const TURNING = EMPTY + 1;
export const BURIED = TURNING + 8;
export const BURIED_BY_BREAKS = BURIED + 8;
export const BLOCKS = BURIED_BY_BREAKS + 8 * 6;
export const TOP_BLOCKS = BLOCKS + 2 * 13;
export const LAST_ROW = TOP_BLOCKS + 4 * 7;
export const SUIT_JOIN = LAST_ROW + 12;
export const OFF_JOIN = SUIT_JOIN + 4;
export const ANY_OFF_JOIN = OFF_JOIN + 2 * 4;
export const BREAK = ANY_OFF_JOIN + 2;
export const ANY_BREAK = BREAK + 4 * 4;
export const RUN = ANY_BREAK + 2;
export const SUIT_RUN = RUN + 3 * 13;
// One column, by rank. Unused where ranks wrap, since no rank is special there.
export const TOP_RANK = SUIT_RUN + 3 * 13;
export const OFF_JOIN_RANK = TOP_RANK + 13;
export const HEAD_RANK = OFF_JOIN_RANK + 2 * 13;
export const UNDER_RANK = HEAD_RANK + 3 * 13;
export const BASE_RANK = UNDER_RANK + 3 * 13;
export const KING = BASE_RANK + 2 * 3 * 13;
export const KING_RUN = KING + 4;
export const ACE_RUN = KING_RUN + 13;
// What holds for a whole search.
export const PROFILE = ACE_RUN + 13;
export const HIDDEN = PROFILE + 12 * 7;
export const HIDDEN_BY_ROWS = HIDDEN + 46;
export const UNSEEN_RANK = HIDDEN_BY_ROWS + 7 * 12;
export const ORPHANS = UNSEEN_RANK + 13 * 9;
export const WORST_ORPHANS = ORPHANS + 16;
export const PAIRING = WORST_ORPHANS + 8;
// The table as a whole.
export const PHASE = PAIRING + 12;
export const GAPS = PHASE + 7 * 3 * 5;
export const CARDS_LEFT = GAPS + 3 * 7;
export const LEAD_REACH = CARDS_LEFT + 2 * 13;
export const LEAD_JOINS = LEAD_REACH + 2 * 4 * 14;
export const SECOND_REACH = LEAD_JOINS + 2 * 14;
export const SECOND_JOINS = SECOND_REACH + 2 * 14;
export const WHOLE_SUITS = SECOND_JOINS + 2 * 14;
export const TOP_KINDS = WHOLE_SUITS + 3 * 5 * 3;
export const NEAR_GAPS = TOP_KINDS + 14;
export const JOINS_TO_GO = NEAR_GAPS + 2 * 6 * 4;
export const MOVABLE = JOINS_TO_GO + 2 * 40;
export const CLEARABLE = MOVABLE + 2 * 4 * 4 * 3;
export const MATCHES = CLEARABLE + 2 * 4 * 4;
export const DEEP_MATCHES = MATCHES + 2 * 5 * 5;
export const SORTABLE = DEEP_MATCHES + 8;
export const DEEP_SORTABLE = SORTABLE + 4 * 8;
export const OUTS_PLAY = DEEP_SORTABLE + 12;
export const OUTS_TAKE = OUTS_PLAY + 12;
export const OUTS_GAP = OUTS_TAKE + 2 * 12;
export const OUTS_TURN = OUTS_GAP + 2 * 12;
// One column, against the cards that are and are not showing.
export const HEAD_SUPPLY = OUTS_TURN + 2 * 12;
export const END_SUPPLY = HEAD_SUPPLY + 3 * 2 * 16;
export const OWN_PARENTS = END_SUPPLY + 2 * 16;
export const OWN_CHILDREN = OWN_PARENTS + 2 * 2 * 6;
export const BURIED_BY_BLOCKS = OWN_CHILDREN + 6;
export const SELF_HOMES = BURIED_BY_BLOCKS + 6 * 8;
// What opens up if each run that has a home goes to it.
export const OPENS = SELF_HOMES + 2 * 3 * 3;
export const NEARLY_OPENS = OPENS + 2 * 3 * 4 * 4;
export const OPENED_RUNS = NEARLY_OPENS + 2 * 3 * 4 * 4;
export const OPENED_KINDS = OPENED_RUNS + 3 * 10;
export const OPENED_OUTS_PLAY = OPENED_KINDS + 3 * 14;
export const OPENED_OUTS_GAP = OPENED_OUTS_PLAY + 2 * 12;
export const OPENED_OUTS_TURN = OPENED_OUTS_GAP + 2 * 12;
export const FEATURES = OPENED_OUTS_TURN + 2 * 12;
