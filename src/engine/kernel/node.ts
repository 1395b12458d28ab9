import { ADDRESS_BYTES, MOST_NODES, NODE_BYTES, NODES, VECTOR_BYTES } from './memory';
import { Pile } from './pile';

/** A table in the search tree. The address of each column's pile follows these fields. */
@unmanaged
export class Node {
  parent: i32;
  // The run move that made it: `count` cards go from one column to the other, and in a swap `back` cards return.
  from: u8;
  to: u8;
  count: u8;
  back: u8;
  /** The sum of its piles' keys, so the order of the columns makes no difference. */
  hash: u64;
  value: f32;
  /** About how many single moves lead here. */
  cost: u16;
  /** Sets collected on the way. */
  sets: u8;
  gaps: u8;
  /** Its priority, before the delay for the tables like it. */
  merit: f32;
  // Its slots in families.ts.
  floor: u16;
  family: u16;
  /** With those of the sets collected on the way. */
  suitJoins: u8;
  /** Until it is, `value` means nothing. */
  valued: bool;
  expanded: bool;
}

export const ROOT = 0;
export const NO_NODE = -1;
export const NODE_FIELD_BYTES = 40;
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

export function pileIn(node: Node, column: i32): Pile {
  return changetype<Pile>(load<usize>(changetype<usize>(node) + column * ADDRESS_BYTES, NODE_FIELD_BYTES));
}

export function setPile(node: Node, column: i32, pile: Pile): void {
  store<usize>(changetype<usize>(node) + column * ADDRESS_BYTES, changetype<usize>(pile), NODE_FIELD_BYTES);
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
  child.parent = parent;
  child.count = 0;
  child.back = 0;
  child.expanded = false;
  return child;
}
