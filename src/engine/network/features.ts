// The network's inputs, or features. Each is one row of first-layer weights, and a table is the sum of its rows.
// Rows come in families, and a family is a small grid: one axis for each thing that it tells apart.
// No feature tells one suit from another. docs/kernel.md explains the words.
// Both TypeScript and the AssemblyScript kernels import this file, so it holds only constants.

// The lengths of the axes. A count that is too large for its axis falls in the last class.
export const YES_NO = 2;
export const RANKS = 13;
/** From no rank to all thirteen. */
export const RANK_COUNTS = 14;
export const RUN_LENGTHS = 13;
/** The player moves, a card turns, or a row is dealt. */
export const MODES = 3;
/** The two modes in which a card is about to show. */
export const SHOWING_MODES = 2;
export const DEPTHS = 4;
export const NEAR_DEPTHS = 3;
export const TOP_DEPTHS = 2;
/** A count up to two, and so on. */
export const UP_TO_2 = 3;
export const UP_TO_3 = 4;
export const UP_TO_4 = 5;
export const UP_TO_5 = 6;
export const UP_TO_6 = 7;
export const UP_TO_7 = 8;
export const UP_TO_8 = 9;
export const UP_TO_9 = 10;
export const UP_TO_11 = 12;
export const UP_TO_12 = 13;
export const UP_TO_15 = 16;
export const UP_TO_39 = 40;
export const UP_TO_45 = 46;
export const HIDDEN_COUNTS = UP_TO_7;
export const ROW_COUNTS = UP_TO_6;
/** A card lies on its own rank, on a lower one, on one that is two higher, or on one that is higher still. */
export const BREAK_KINDS = 4;
/** Under a run lies the bare table, a face-down card, or a face-up card. */
export const FLOORS = 3;
/** The chance that the next card is one that is wanted, in sixteenths. */
export const OUT_CLASSES = UP_TO_11;
/** How likely a wanted rank is to turn, by whether enough of it are showing. */
export const SUPPLY_CLASSES = UP_TO_3 * UP_TO_3;
/** The copies showing of the card that would make a suit join, by whether this card has a rival. */
export const PARTNER_CLASSES = UP_TO_2 * YES_NO;
/** A suit's cards within no break of a column's end, within one, within two, and anywhere face up. */
export const REACHES = 4;

// Each family starts where the one before it ends.

// One column.
/** The column is a gap. */
export const EMPTY = 0;
const EMPTY_SIZE = 1;
/** A card is about to turn: hidden cards. */
export const TURNING = EMPTY + EMPTY_SIZE;
const TURNING_SIZE = HIDDEN_COUNTS;
/** Hidden cards under face-up ones. */
export const BURIED = TURNING + TURNING_SIZE;
const BURIED_SIZE = HIDDEN_COUNTS;
/** Hidden cards × breaks. */
export const BURIED_BY_BREAKS = BURIED + BURIED_SIZE;
const BURIED_BY_BREAKS_SIZE = HIDDEN_COUNTS * UP_TO_5;
/** Hides cards × blocks. */
export const BLOCKS = BURIED_BY_BREAKS + BURIED_BY_BREAKS_SIZE;
const BLOCKS_SIZE = YES_NO * UP_TO_12;
/** Hides cards × is one run × blocks in the top run. */
export const TOP_BLOCKS = BLOCKS + BLOCKS_SIZE;
const TOP_BLOCKS_SIZE = YES_NO * YES_NO * UP_TO_6;
/** A short last row will cover it: hides cards × blocks. */
export const LAST_ROW = TOP_BLOCKS + TOP_BLOCKS_SIZE;
const LAST_ROW_SIZE = YES_NO * UP_TO_5;
/** Each suit join: depth. */
export const SUIT_JOIN = LAST_ROW + LAST_ROW_SIZE;
const SUIT_JOIN_SIZE = DEPTHS;
/** Each off-suit join: lifts × depth. */
export const OFF_JOIN = SUIT_JOIN + SUIT_JOIN_SIZE;
const OFF_JOIN_SIZE = YES_NO * DEPTHS;
/** Each off-suit join: lifts. */
export const ANY_OFF_JOIN = OFF_JOIN + OFF_JOIN_SIZE;
const ANY_OFF_JOIN_SIZE = YES_NO;
/** Each break: depth × kind. */
export const BREAK = ANY_OFF_JOIN + ANY_OFF_JOIN_SIZE;
const BREAK_SIZE = DEPTHS * BREAK_KINDS;
/** Each break: hides cards. */
export const ANY_BREAK = BREAK + BREAK_SIZE;
const ANY_BREAK_SIZE = YES_NO;
/** Each run of two or more: depth × length. */
export const RUN = ANY_BREAK + ANY_BREAK_SIZE;
const RUN_SIZE = NEAR_DEPTHS * RUN_LENGTHS;
/** Each run of three or more in one suit: depth × length. */
export const SUIT_RUN = RUN + RUN_SIZE;
const SUIT_RUN_SIZE = NEAR_DEPTHS * RUN_LENGTHS;

// One column, by rank. Unused where ranks wrap, since no rank is special there.
/** The exposed card. */
export const TOP_RANK = SUIT_RUN + SUIT_RUN_SIZE;
const TOP_RANK_SIZE = RANKS;
/** Each off-suit join: lifts × the lower rank. */
export const OFF_JOIN_RANK = TOP_RANK + TOP_RANK_SIZE;
const OFF_JOIN_RANK_SIZE = YES_NO * RANKS;
/** Each break: depth × the rank on top of it. */
export const HEAD_RANK = OFF_JOIN_RANK + OFF_JOIN_RANK_SIZE;
const HEAD_RANK_SIZE = NEAR_DEPTHS * RANKS;
/** Each break: depth × the rank under it. */
export const UNDER_RANK = HEAD_RANK + HEAD_RANK_SIZE;
const UNDER_RANK_SIZE = NEAR_DEPTHS * RANKS;
/** The deepest face-up card: hides cards × depth × rank. */
export const BASE_RANK = UNDER_RANK + UNDER_RANK_SIZE;
const BASE_RANK_SIZE = YES_NO * NEAR_DEPTHS * RANKS;
/** Each King: lies on a face-up card × hides cards. */
export const KING = BASE_RANK + BASE_RANK_SIZE;
const KING_SIZE = YES_NO * YES_NO;
/** Each run in one suit down from a King: length. */
export const KING_RUN = KING + KING_SIZE;
const KING_RUN_SIZE = RUN_LENGTHS;
/** Each run in one suit down to an Ace: length. */
export const ACE_RUN = KING_RUN + KING_RUN_SIZE;
const ACE_RUN_SIZE = RUN_LENGTHS;

// What holds for every table of one search.
/** Face-down cards in all. */
export const HIDDEN = ACE_RUN + ACE_RUN_SIZE;
const HIDDEN_SIZE = UP_TO_45;
/** Rows left × face-down cards, in fours. */
export const HIDDEN_BY_ROWS = HIDDEN + HIDDEN_SIZE;
const HIDDEN_BY_ROWS_SIZE = ROW_COUNTS * UP_TO_11;
/** Each rank × its unseen cards. */
export const UNSEEN_RANK = HIDDEN_BY_ROWS + HIDDEN_BY_ROWS_SIZE;
const UNSEEN_RANK_SIZE = RANKS * UP_TO_8;
/** Face-up cards for which too few of the next rank up are showing: in all, and in the worst rank. */
export const ORPHANS = UNSEEN_RANK + UNSEEN_RANK_SIZE;
const ORPHANS_SIZE = UP_TO_15;
export const WORST_ORPHANS = ORPHANS + ORPHANS_SIZE;
const WORST_ORPHANS_SIZE = UP_TO_7;
/** How likely one unseen card is to go on another. */
export const PAIRING = WORST_ORPHANS + WORST_ORPHANS_SIZE;
const PAIRING_SIZE = UP_TO_11;

// The table as a whole.
/** Rows left × mode × gaps. */
export const PHASE = PAIRING + PAIRING_SIZE;
const PHASE_SIZE = ROW_COUNTS * MODES * UP_TO_4;
/** Mode × gaps. */
export const GAPS = PHASE + PHASE_SIZE;
const GAPS_SIZE = MODES * UP_TO_6;
/** The stock is gone × sets still to collect. */
export const CARDS_LEFT = GAPS + GAPS_SIZE;
const CARDS_LEFT_SIZE = YES_NO * UP_TO_12;
/** The suit nearest to a set: late in the game × reach × ranks within that reach. */
export const LEAD_REACH = CARDS_LEFT + CARDS_LEFT_SIZE;
const LEAD_REACH_SIZE = YES_NO * REACHES * RANK_COUNTS;
/** The same suit: late × ranks that lie on their own suit near a column's end. */
export const LEAD_JOINS = LEAD_REACH + LEAD_REACH_SIZE;
const LEAD_JOINS_SIZE = YES_NO * RANK_COUNTS;
/** The next best suit: late × ranks within two breaks, and late × ranks that lie on their own suit. */
export const SECOND_REACH = LEAD_JOINS + LEAD_JOINS_SIZE;
const SECOND_REACH_SIZE = YES_NO * RANK_COUNTS;
export const SECOND_JOINS = SECOND_REACH + SECOND_REACH_SIZE;
const SECOND_JOINS_SIZE = YES_NO * RANK_COUNTS;
/** Rows left × suits with every rank face up × suits with every rank within one break. */
export const WHOLE_SUITS = SECOND_JOINS + SECOND_JOINS_SIZE;
const WHOLE_SUITS_SIZE = UP_TO_2 * UP_TO_4 * UP_TO_2;
/** Different ranks at the ends of columns. */
export const TOP_KINDS = WHOLE_SUITS + WHOLE_SUITS_SIZE;
const TOP_KINDS_SIZE = RANK_COUNTS;
/** About to deal × gaps and clean columns × gaps and pure columns. */
export const NEAR_GAPS = TOP_KINDS + TOP_KINDS_SIZE;
const NEAR_GAPS_SIZE = YES_NO * UP_TO_5 * UP_TO_3;
/** With at most one row left: rows × suit joins still to make, in twos. */
export const JOINS_TO_GO = NEAR_GAPS + NEAR_GAPS_SIZE;
const JOINS_TO_GO_SIZE = YES_NO * UP_TO_39;
/** About to deal × top runs that can go and would turn a card × would undo a break × would leave a gap. */
export const MOVABLE = JOINS_TO_GO + JOINS_TO_GO_SIZE;
const MOVABLE_SIZE = YES_NO * UP_TO_3 * UP_TO_3 * UP_TO_2;
/** About to deal × columns whose every run has a home, without hidden cards × with them. */
export const CLEARABLE = MOVABLE + MOVABLE_SIZE;
const CLEARABLE_SIZE = YES_NO * UP_TO_3 * UP_TO_3;
/** About to deal × top runs with a home one break down × runs one break down with a home on top. */
export const MATCHES = CLEARABLE + CLEARABLE_SIZE;
const MATCHES_SIZE = YES_NO * UP_TO_4 * UP_TO_4;
/** Runs one break down whose home is one break down. */
export const DEEP_MATCHES = MATCHES + MATCHES_SIZE;
const DEEP_MATCHES_SIZE = UP_TO_7;
/** Gaps up to two, or about to deal × suit joins that the top runs could still make. */
export const SORTABLE = DEEP_MATCHES + DEEP_MATCHES_SIZE;
const SORTABLE_SIZE = (UP_TO_2 + 1) * UP_TO_7;
/** Further suit joins that could be made one break down. */
export const DEEP_SORTABLE = SORTABLE + SORTABLE_SIZE;
const DEEP_SORTABLE_SIZE = UP_TO_11;
/** The chance that a turned card has a home. */
export const OUTS_PLAY = DEEP_SORTABLE + DEEP_SORTABLE_SIZE;
const OUTS_PLAY_SIZE = OUT_CLASSES;
/** Mode × the chance that the next card takes a run, that it wins a gap, and that it wins a turn. */
const OUTS_SIZE = SHOWING_MODES * OUT_CLASSES;
export const OUTS_TAKE = OUTS_PLAY + OUTS_PLAY_SIZE;
export const OUTS_GAP = OUTS_TAKE + OUTS_SIZE;
export const OUTS_TURN = OUTS_GAP + OUTS_SIZE;

// One column, against the cards that are and are not showing.
/** Each run's head: floor × depth × the supply of its parents. */
export const HEAD_SUPPLY = OUTS_TURN + OUTS_SIZE;
const HEAD_SUPPLY_SIZE = FLOORS * TOP_DEPTHS * SUPPLY_CLASSES;
/** Each run's end: depth × the supply of its children. */
export const END_SUPPLY = HEAD_SUPPLY + HEAD_SUPPLY_SIZE;
const END_SUPPLY_SIZE = TOP_DEPTHS * SUPPLY_CLASSES;
/** Each card that is not on its own suit: depth × is joined × its parents in that suit. */
export const OWN_PARENTS = END_SUPPLY + END_SUPPLY_SIZE;
const OWN_PARENTS_SIZE = TOP_DEPTHS * YES_NO * PARTNER_CLASSES;
/** The exposed card's children in its own suit. */
export const OWN_CHILDREN = OWN_PARENTS + OWN_PARENTS_SIZE;
const OWN_CHILDREN_SIZE = PARTNER_CLASSES;
/** Hidden cards × blocks after the first. */
export const BURIED_BY_BLOCKS = OWN_CHILDREN + OWN_CHILDREN_SIZE;
const BURIED_BY_BLOCKS_SIZE = UP_TO_5 * UP_TO_7;
/** Hides cards × breaks after the first × runs whose home is in the same column. */
export const SELF_HOMES = BURIED_BY_BLOCKS + BURIED_BY_BLOCKS_SIZE;
const SELF_HOMES_SIZE = YES_NO * UP_TO_2 * UP_TO_2;

// What opens up if each run that has a home goes to it.
/** Has a gap × mode × columns that clear, without hidden cards × with them. Then the same for those that lack one home. */
const OPENS_SIZE = YES_NO * MODES * UP_TO_3 * UP_TO_3;
export const OPENS = SELF_HOMES + SELF_HOMES_SIZE;
export const NEARLY_OPENS = OPENS + OPENS_SIZE;
/** Mode × breaks undone. */
export const OPENED_RUNS = NEARLY_OPENS + OPENS_SIZE;
const OPENED_RUNS_SIZE = MODES * UP_TO_9;
/** Mode × different ranks uncovered. */
export const OPENED_KINDS = OPENED_RUNS + OPENED_RUNS_SIZE;
const OPENED_KINDS_SIZE = MODES * RANK_COUNTS;
/** Mode × the chance that the next card then has a home, that it wins a gap, and that it wins a turn. */
export const OPENED_OUTS_PLAY = OPENED_KINDS + OPENED_KINDS_SIZE;
export const OPENED_OUTS_GAP = OPENED_OUTS_PLAY + OUTS_SIZE;
export const OPENED_OUTS_TURN = OPENED_OUTS_GAP + OUTS_SIZE;

// A new family goes here, after all the others: a network's file has the rows up to those that it was trained with.

/** The rows above serve every variant of a network. */
export const SHARED_ROWS = OPENED_OUTS_TURN + OUTS_SIZE;

/** Rows left. Each variant has its own copy of this last family. */
export const VARIANT_STAGE = SHARED_ROWS;
export const VARIANT_ROWS = ROW_COUNTS;
