import type { Action, Shift } from '../../rules/move';
import type { Position } from '../../rules/position';

/** What is drawn over a position. */
export interface Marks {
  /** Cards to light, by id. */
  readonly lit?: readonly number[];
  /** The moves to make, or that would have been better: solid gold arrows. */
  readonly arrows?: readonly Shift[];
  /** The player's own moves: dashed arrows. With both kinds on the board, each is labelled. */
  readonly played?: readonly Shift[];
  /** Rings the stock, as the arrow for a deal. */
  readonly deal?: 'played' | 'better';
  /** Whole columns to light, such as a gap, from 0. */
  readonly columns?: readonly number[];
  /** Columns at fault in a refusal. */
  readonly faults?: readonly number[];
}

export interface Aids {
  /** Dim the cards that cannot lift. */
  readonly dim?: boolean;
  /** Mark off-suit joins. */
  readonly joins?: boolean;
  readonly oneTap?: boolean;
  /** With it a mixed run may be picked up. It gives the single moves for a drop that is not itself a legal move. */
  readonly carry?: (position: Position, drop: Shift) => Shift[] | undefined;
  /** Show the faces of face-down cards. */
  readonly open?: boolean;
}

export const arrowsFor = (action: Action | undefined): Shift[] => (action?.kind === 'shift' ? [action] : []);
