// A puzzle as the page meets it, whether it was mined or comes from the player's own game.
import { type GameNode, lineTo } from '../../../game/tree';
import type { Outcome } from '../../../lessons/outcome';
import type { PuzzleEntry } from '../../../lessons/puzzles/puzzle-file';
import type { Move, Shift } from '../../../rules/move';
import type { Position } from '../../../rules/position';
import type { Mistake } from '../progress/digest';

export type Origin =
  | { readonly kind: 'mined'; readonly entry: PuzzleEntry; readonly source?: string; readonly rollouts?: string }
  | { readonly kind: 'own'; readonly mistake: Mistake; readonly played: readonly Shift[] };

export interface Puzzle {
  readonly id: string;
  readonly origin: Origin;
  readonly start: Position;
  /** A whole sentence. */
  readonly task: string;
  /** The first and vaguest hint. */
  readonly tip: string;
  readonly solution: readonly Move[];
  /** How a try stands, whose line runs from `start` to this node. */
  judge(node: GameNode): Promise<Outcome>;
  /** The moves that would finish a try from this node, if any are known. */
  wayOn(node: GameNode): readonly Move[] | undefined;
}

export const OPEN: Outcome = { state: 'open', message: '' };

export const movesTo = (node: GameNode): Move[] => lineTo(node).map(({ action }) => action as Move);
