// The order in which a search expands its nodes. Every number here is in log-odds. They were tuned together, on the
// value of the best plan found for hard tables from self-play.
import { familyOf, floorOf } from './families';
import { NO_NODE, Node, nodeAt, pileIn } from './node';
import { CARD_LANE, FLOOR_LANE, PILE_LANE, rarestFacts } from './novelty';

// Tables that differ by reversible moves are worth the same, so a search led by the value alone would wander.
// A table's search value is its value plus a little for each sign of order, which gives the search a slope.
const SLOPE_PER_SUIT_JOIN: f32 = 0.04;
const SLOPE_PER_SUIT_PAIR: f32 = 0.009;
const SLOPE_PER_PURE_COLUMN: f32 = 0.058;

const DELAY_PER_MOVE: f32 = 0.0026;
const SUIT_JOIN_BONUS: f32 = 0.143;
const NEW_FLOOR_DELAY: f32 = 0.035;
/** A move that touches neither column of the move before it could as well have been made first, or later. */
const UNRELATED_MOVE_DELAY: f32 = 0.077;

const LEADER_BONUS: f32 = 0.23;
/** A new leader is progress, so its family is charged for only this share of its expansions so far. */
const EXPANSIONS_KEPT: f32 = 0.67;

const UNVALUED_DELAY: f32 = 0.097;
/** A pile that the network has not yet seen may change the value by much. */
const UNVALUED_PILE_BONUS: f32 = 0.36;

// What a table loses each time that the expansions of its group double.
const DELAY_PER_FLOOR_DOUBLING: f32 = 0.071;
const DELAY_PER_FAMILY_DOUBLING: f32 = 0.089;
/** A family's first expansion is charged this much less. */
const FIRST_EXPANSION_DISCOUNT: f32 = 0.06;

// And each time that those of its rarest fact of a kind double.
const DELAY_PER_CARD_FACT_DOUBLING: f32 = 0.089;
const DELAY_PER_FLOOR_FACT_DOUBLING: f32 = 0.05;
const DELAY_PER_PILE_DOUBLING: f32 = 0.032;

const FLOAT_ONE_BITS = 0x3f800000;
const PER_FLOAT_EXPONENT: f32 = 1 / <f32>(1 << 23);

/** About log2(1 + count), read from the bits of a float. */
function doublings(count: i32): f32 {
  return <f32>(reinterpret<i32>(<f32>(count + 1)) - FLOAT_ONE_BITS) * PER_FLOAT_EXPONENT;
}

function searchValueOf(node: Node, value: f32): f32 {
  const suits = SLOPE_PER_SUIT_JOIN * <f32>node.suitJoins + SLOPE_PER_SUIT_PAIR * <f32>node.suitPairs;
  return value + suits + SLOPE_PER_PURE_COLUMN * <f32>node.pure;
}

function shareColumn(one: Node, other: Node): bool {
  return one.from == other.from || one.to == other.from || one.from == other.to || one.to == other.to;
}

/** What the way to a node adds to its priority. */
function moveBonus(node: Node): f32 {
  let bonus = -DELAY_PER_MOVE * <f32>node.cost;
  if (node.count == 0 || node.parent == NO_NODE) return bonus;
  const parent = nodeAt(node.parent);
  if (parent.count > 0 && !shareColumn(node, parent)) bonus -= UNRELATED_MOVE_DELAY;
  if (node.suitJoins > parent.suitJoins) bonus += SUIT_JOIN_BONUS;
  if (floorOf(node) != floorOf(parent)) bonus -= NEW_FLOOR_DELAY;
  return bonus;
}

function makeLeader(node: Node, searchValue: f32): void {
  const family = familyOf(node);
  family.hasLeader = true;
  family.searchValue = searchValue;
  family.value = node.value;
  family.suitJoins = node.suitJoins;
  family.expansions = <u16>(<f32>family.expansions * EXPANSIONS_KEPT);
}

/** Gives a node that has its value a base priority, and makes it its family's leader if it is the most promising. */
export function rateValued(node: Node): void {
  const family = familyOf(node);
  const searchValue = searchValueOf(node, node.value);
  const leads = !family.hasLeader || searchValue > family.searchValue;
  if (leads) makeLeader(node, searchValue);
  node.basePriority = searchValue + (leads ? LEADER_BONUS : 0) + moveBonus(node);
}

/** Gives a node a base priority from the value of its family's leader, which stands in for its own. */
export function rateUnvalued(node: Node): void {
  const pileBonus: f32 = pileIn(node, node.from).valued && pileIn(node, node.to).valued ? 0 : UNVALUED_PILE_BONUS;
  node.basePriority = searchValueOf(node, familyOf(node).value) - UNVALUED_DELAY + pileBonus + moveBonus(node);
}

function factDelay(node: Node): f32 {
  const rarest = rarestFacts(node);
  return (
    DELAY_PER_CARD_FACT_DOUBLING * doublings(i32x4.extract_lane(rarest, <u8>CARD_LANE)) +
    DELAY_PER_FLOOR_FACT_DOUBLING * doublings(i32x4.extract_lane(rarest, <u8>FLOOR_LANE)) +
    DELAY_PER_PILE_DOUBLING * doublings(i32x4.extract_lane(rarest, <u8>PILE_LANE))
  );
}

/** A node's base priority, less a delay for the tables like it that have been expanded so far. */
export function priorityOf(node: Node): f32 {
  const expansions = familyOf(node).expansions;
  const floorDelay = DELAY_PER_FLOOR_DOUBLING * doublings(floorOf(node).expansions);
  const familyDelay =
    DELAY_PER_FAMILY_DOUBLING * doublings(expansions) - (expansions > 0 ? FIRST_EXPANSION_DISCOUNT : 0);
  return node.basePriority - floorDelay - familyDelay - factDelay(node);
}
