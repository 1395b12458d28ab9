import type { Action, Shift } from '../../rules/move';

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
  /** Cards that lie otherwise on the table that this one is compared with, by id. */
  readonly differs?: readonly number[];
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
  /** A mixed run may be picked up. */
  readonly carry?: boolean;
  /** Show the faces of face-down cards. */
  readonly open?: boolean;
}

export const arrowsFor = (action: Action | undefined): Shift[] => (action?.kind === 'shift' ? [action] : []);
