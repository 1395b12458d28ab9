import { SET_JOINS, SET_PAIRS } from './cards';
import { ADDRESS_BYTES, MOST_NODES, NODE_BYTES, NODES, PILE_BYTES, VECTOR_BYTES } from './memory';
import { Counts, Pile } from './pile';

/** A table in the search tree. The address of each column's pile follows these fields. */
@unmanaged
export class Node extends Counts {
  /** The sum of its piles' keys, so the order of the columns makes no difference. */
  hash: u64;
  parent: i32;
  // The run move that made it: `count` cards go from one column to the other, and in a swap `back` cards return.
  from: u8;
  to: u8;
  count: u8;
  back: u8;
  value: f32;
  /** Its priority, before the delay for the tables like it. */
  basePriority: f32;
  /** About how many single moves lead here. */
  cost: u16;
  /** Sets collected on the way. */
  sets: u8;
  /** Until it is, `value` means nothing. */
  valued: bool;
  expanded: bool;
}

export const ROOT = 0;
export const NO_NODE = -1;
export const NODE_FIELD_BYTES = 48;
/** The columns fill four vectors. Those that the game lacks hold a pile of zeros, which counts for nothing. */
const COLUMN_SLOTS = 16;
const NO_PILE = memory.data(PILE_BYTES, 64);
/** More than the children of any one node. */
export const ROOM_TO_EXPAND = 8000;

export class Tree {
  static size: i32 = 0;
}

export function treeNearlyFull(): bool {
  return Tree.size > MOST_NODES - ROOM_TO_EXPAND;
}

export function nodeAt(index: i32): Node {
  return changetype<Node>(NODES + index * NODE_BYTES);
}

function slotOf(node: Node, column: i32): usize {
  return changetype<usize>(node) + column * ADDRESS_BYTES;
}

export function pileIn(node: Node, column: i32): Pile {
  return load<Pile>(slotOf(node, column), NODE_FIELD_BYTES);
}

/** Replaces a column's pile, and keeps the node's counts and hash the sums of its piles'. */
export function setPile(node: Node, column: i32, pile: Pile): void {
  const old = pileIn(node, column);
  const change = i32x4.sub(v128.load(changetype<usize>(pile)), v128.load(changetype<usize>(old)));
  v128.store(changetype<usize>(node), i32x4.add(v128.load(changetype<usize>(node)), change));
  node.hash += pile.key - old.key;
  store<usize>(slotOf(node, column), changetype<usize>(pile), NODE_FIELD_BYTES);
}

export function countSet(node: Node): void {
  node.sets++;
  node.suitJoins += <u8>SET_JOINS;
  node.suitPairs += <u16>SET_PAIRS;
  node.floorKey++;
}

/** The root, with no piles yet. */
export function emptyRoot(): Node {
  const root = nodeAt(ROOT);
  memory.fill(changetype<usize>(root), 0, NODE_FIELD_BYTES);
  root.parent = NO_NODE;
  for (let column = 0; column < COLUMN_SLOTS; column++) store<usize>(slotOf(root, column), NO_PILE, NODE_FIELD_BYTES);
  return root;
}

/** A copy of a node, with no move yet, in the first free place. */
export function addChild(parent: i32): Node {
  const child = nodeAt(Tree.size);
  Tree.size++;
  const from = changetype<usize>(nodeAt(parent));
  const to = changetype<usize>(child);
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, VECTOR_BYTES), VECTOR_BYTES);
  v128.store(to, v128.load(from, 2 * VECTOR_BYTES), 2 * VECTOR_BYTES);
  v128.store(to, v128.load(from, 3 * VECTOR_BYTES), 3 * VECTOR_BYTES);
  v128.store(to, v128.load(from, 4 * VECTOR_BYTES), 4 * VECTOR_BYTES);
  v128.store(to, v128.load(from, 5 * VECTOR_BYTES), 5 * VECTOR_BYTES);
  v128.store(to, v128.load(from, 6 * VECTOR_BYTES), 6 * VECTOR_BYTES);
  child.parent = parent;
  child.count = 0;
  child.back = 0;
  child.expanded = false;
  return child;
}
