import { MAX_NODES, NODE_BYTES, NODES } from './memory';
import { Pile } from './pile';

/** A table in the search tree. `search.ts` outside the kernel reads `parent` and the move by their offsets. */
@unmanaged
export class Node {
  parent: i32;
  // The move that made it: `count` cards go from one column to the other, and in a swap `back` cards return.
  from: u8;
  to: u8;
  count: u8;
  back: u8;
  hash: u64;
  value: f32;
  /** About how many single moves lead here. */
  cost: u16;
  /** Sets collected on the way. */
  sets: u8;
  gaps: u8;
}

const PILES_AT = 24;

export class Tree {
  static size: i32 = 0;
}

export function treeNearlyFull(): bool {
  return Tree.size > MAX_NODES - 8000;
}

export function nodeAt(index: i32): Node {
  return changetype<Node>(NODES + index * NODE_BYTES);
}

export function pileIn(node: Node, column: i32): Pile {
  return changetype<Pile>(load<usize>(changetype<usize>(node) + (column << 2), PILES_AT));
}

export function setPile(node: Node, column: i32, pile: Pile): void {
  store<usize>(changetype<usize>(node) + (column << 2), changetype<usize>(pile), PILES_AT);
}

/** A copy of a node, with no move yet, in the first free place. */
export function addChild(parent: i32): Node {
  const child = nodeAt(Tree.size++);
  const from = changetype<usize>(nodeAt(parent));
  const to = changetype<usize>(child);
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
  v128.store(to, v128.load(from, 64), 64);
  child.parent = parent;
  child.count = child.back = 0;
  return child;
}
