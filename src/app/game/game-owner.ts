// A game's tree is plain data that Vue does not watch, because a long game has far too many nodes for that. Its owner
// makes every change to it and then tells Vue, so whatever reads the tree through the owner stays up to date.
import { type ShallowRef, shallowRef, triggerRef } from 'vue';
import type { Tag } from '../../game/tags';
import { append, endOf, follow, type Game, type GameNode, lineAfter, lineTo } from '../../game/tree';
import type { Card } from '../../rules/card';
import { type Action, sameMove } from '../../rules/move';
import { cardsOf } from '../../rules/position';

/** The variations that make the same move as this node. */
const twinsOf = (node: GameNode): GameNode[] =>
  (node.parent?.children ?? []).filter(
    (other) => other !== node && other.action && node.action && sameMove(other.action, node.action),
  );

export class GameOwner {
  private readonly current: ShallowRef<Game>;
  private readonly onChange?: () => void;
  /** The last move of a game that is a record, which nothing may be added to. */
  private readonly recordedEnd?: GameNode;

  constructor(game: Game, onChange?: () => void, isRecord = false) {
    this.recordedEnd = isRecord ? endOf(game.root) : undefined;
    this.current = shallowRef(game);
    this.onChange = onChange;
  }

  /** A computed value or a template that reads this runs again after any change. */
  get game(): Game {
    return this.current.value;
  }

  /** The start and then each move of the main line, so that a node's index is its ply. */
  mainLine(): GameNode[] {
    const { root } = this.game;
    return [root, ...lineAfter(root)];
  }

  childrenOf(node: GameNode): readonly GameNode[] {
    return this.read(() => [...node.children]);
  }

  commentsOn(node: GameNode): readonly string[] {
    return this.read(() => node.comments);
  }

  /** Follows an action that the tree has, or else adds it. `named` are the cards that it shows. */
  add(from: GameNode, action: Action, named: readonly Card[]): { node: GameNode; isNew: boolean } {
    const parent = this.branchingPoint(from);
    const known = parent.children.length;
    const node = follow(parent, action, named);
    const isNew = parent.children.length > known;
    if (isNew) this.changed();
    return { node, isNew };
  }

  /** Deletes a move and all that follows it. Gives a function that puts them back. */
  remove(node: GameNode): () => void {
    const siblings = node.parent?.children ?? [];
    const place = siblings.indexOf(node);
    if (place < 0) return () => undefined;
    siblings.splice(place, 1);
    this.changed();
    return () => {
      siblings.splice(place, 0, node);
      this.changed();
    };
  }

  /** Makes the line through this node the main line. What it displaces becomes the first variation. */
  promote(node: GameNode): void {
    for (const move of lineTo(node)) {
      const siblings = move.parent?.children ?? [];
      // The line repeats the game's last move only to go on from it, so that move is not displaced.
      for (const twin of twinsOf(move).filter(({ children }) => children.length === 0)) {
        move.comments = [...twin.comments, ...move.comments];
        siblings.splice(siblings.indexOf(twin), 1);
      }
      siblings.splice(siblings.indexOf(move), 1);
      siblings.unshift(move);
    }
    this.changed();
  }

  comment(node: GameNode, text: string): void {
    node.comments = text ? [text] : [];
    this.changed();
  }

  retag(tags: Tag[]): void {
    this.game.tags = tags;
    this.changed();
  }

  /** Reads any part of the tree, so that Vue knows of the reading. */
  read<T>(reader: (game: Game) => T): T {
    return reader(this.game);
  }

  /** A log's variation stands in place of a move. So one that goes on from the end starts with the last move again. */
  private branchingPoint(node: GameNode): GameNode {
    if (node !== this.recordedEnd || !node.parent || !node.action) return node;
    return twinsOf(node).at(0) ?? append(node.parent, node.action, cardsOf(node.shown));
  }

  private changed(): void {
    triggerRef(this.current);
    this.onChange?.();
  }
}
