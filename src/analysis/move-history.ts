// Sorts out a line with undos in it. The moves that no undo took back are the standing line, and only they are judged.
// Each is judged as it was first played, on what the player had seen then, however often it was played again.
import { endsStretch, type Stretch } from '../game/stretch';
import { type GameNode, isUndo, lastStanding } from '../game/tree';
import { standingIn } from '../game/undos';
import { moveText } from '../rules/move';
import { coveredPieces } from '../rules/position';

const parentOf = (node: GameNode): GameNode => node.parent ?? node;

/** On one table, this number tells apart what the player knew at different times, since it only grows. */
const rememberedAt = ({ position }: GameNode): number => coveredPieces(position).filter(({ seen }) => seen).length;

export class MoveHistory {
  readonly start: GameNode;
  readonly nodes: readonly GameNode[];
  /** The moves that stand at the end, in order. */
  readonly standing: readonly GameNode[];
  private readonly firsts = new Map<GameNode, GameNode>();

  /** `nodes` follow on from `start`. */
  constructor(start: GameNode, nodes: readonly GameNode[]) {
    this.start = start;
    this.nodes = nodes;
    const played = new Map<string, GameNode>();
    for (const node of nodes) {
      if (!node.action || isUndo(node)) {
        this.firsts.set(node, this.tableAfterUndo(node));
        continue;
      }
      const key = `${this.firstOf(parentOf(node)).ply} ${moveText(node.action)}`;
      if (!played.has(key)) played.set(key, node);
      this.firsts.set(node, played.get(key) ?? node);
    }
    this.standing = standingIn(nodes);
  }

  private tableAfterUndo(undo: GameNode): GameNode {
    const undone = lastStanding(parentOf(undo));
    return undone ? this.firstOf(parentOf(undone)) : undo;
  }

  /** The node at which the same moves first led to this node's table. */
  firstOf(node: GameNode): GameNode {
    return this.firsts.get(node) ?? node;
  }

  /** The same move from the same table was played before, and taken back. */
  isRepeat(node: GameNode): boolean {
    return !isUndo(node) && this.firstOf(node) !== node;
  }

  /** Equal for two nodes when the table is the same and the player knows the same. */
  situationAt(node: GameNode): string {
    return `${this.firstOf(node).ply} ${rememberedAt(node)}`;
  }

  /** The standing line as first played, cut wherever a new card showed, by one of its moves or by a try. */
  stretches(): Stretch[] {
    const stretches: { start: GameNode; nodes: GameNode[] }[] = [];
    let previous: GameNode | undefined;
    for (const node of this.standing.map((each) => this.firstOf(each))) {
      const before = parentOf(node);
      const goesOn = previous && !endsStretch(previous) && rememberedAt(previous) === rememberedAt(before);
      if (!goesOn) stretches.push({ start: before, nodes: [] });
      stretches[stretches.length - 1].nodes.push(node);
      previous = node;
    }
    return stretches;
  }
}
