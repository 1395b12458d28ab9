import { type GameNode, lineTo } from './tree';

/**
 * Names a node for a link: its ply, then each turn off the main line as `ply.variation`. `12` is the twelfth move;
 * `14-13.1` is the fourteenth, by way of the first variation at move 13.
 */
export function pathOf(node: GameNode): string {
  const turns = lineTo(node).flatMap((move) => {
    const index = move.parent?.children.indexOf(move) ?? 0;
    return index > 0 ? [`${move.ply}.${index}`] : [];
  });
  return [node.ply, ...turns].join('-');
}

/** Goes as far along a path as the tree allows. */
export function nodeAt(root: GameNode, path: string): GameNode {
  const [ply, ...turns] = path.split('-');
  const choices = new Map(turns.map((turn) => turn.split('.').map(Number) as [number, number]));
  let node = root;
  while (node.ply < Number(ply)) {
    const next = node.children[choices.get(node.ply + 1) ?? 0] as GameNode | undefined;
    if (!next) break;
    node = next;
  }
  return node;
}
