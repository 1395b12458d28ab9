import type { Suit } from '../card';
import type { FaceUp } from '../position';
import type { Join } from '../run';
import type { PlayedRunMove } from '../run-moves';

/** An aim that is worth reaching for its own sake. Columns count from 0. */
export type Gain =
  | { readonly kind: 'collect'; readonly suits: readonly Suit[]; readonly wins: boolean }
  | { readonly kind: 'turn'; readonly columns: readonly number[] }
  | { readonly kind: 'empty'; readonly columns: readonly number[] }
  | { readonly kind: 'join'; readonly joins: readonly Join[] }
  | { readonly kind: 'deal' };

/** What a step is for. */
export type Aim =
  | Gain
  /** It lays a card bare, perhaps so that `wantedBy` can go on it later in the line. */
  | { readonly kind: 'uncover'; readonly card: FaceUp; readonly wantedBy?: FaceUp }
  /** It gains nothing yet, but a later gain builds on it. */
  | { readonly kind: 'prepare'; readonly gain: Gain }
  | { readonly kind: 'move' };

/** A few run moves that reach one aim. */
export interface AimedMoves {
  readonly aim: Aim;
  readonly runMoves: readonly PlayedRunMove[];
}

/** A step as a player reads it. Its moves are text in the protocol, and typed elsewhere. */
export interface Step<M = string> {
  moves: M[];
  /** How many run moves they make. A deal is none. */
  runMoves: number;
  /** One aim, with the cards named. It has no full stop. */
  text: string;
  /** The cards to light, by their place in the opening layout: column by column, deepest first, then the stock. */
  cards: number[];
  /** The columns that it changes, counted from 0. */
  columns: number[];
}
