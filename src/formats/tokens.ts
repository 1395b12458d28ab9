// The pieces that a log is made of. Each knows its offset in the text, `at`, so that a fault can be placed.
import type { Card } from '../rules/card';

export interface Word {
  readonly at: number;
  readonly text: string;
}

export interface TagToken {
  readonly kind: 'tag';
  readonly at: number;
  readonly name: string;
  readonly value: string;
  /** Its value stood in quotes. Among moves, a tag without them is more likely a comment in the wrong brackets. */
  readonly isQuoted: boolean;
}

/** A line of a layout. Its name is a column's number, `stock` or `collected`. */
export interface PileToken {
  readonly kind: 'pile';
  readonly at: number;
  readonly name: string;
  readonly words: readonly Word[];
}

/** `named` holds the cards after its `=`. Columns count from 0. */
export type MoveToken = { readonly at: number; readonly named: readonly Card[] } & (
  | { readonly kind: 'shift'; readonly from: number; readonly to: number; readonly count?: number }
  | { readonly kind: 'collect'; readonly column: number }
  | { readonly kind: 'deal' | 'undo' }
);

export interface ErrorToken {
  readonly kind: 'error';
  readonly at: number;
  readonly code: string;
  readonly message: string;
}

/** What may follow a game's start. */
export type BodyToken =
  | MoveToken
  | ErrorToken
  | { readonly kind: 'comment'; readonly at: number; readonly text: string }
  | { readonly kind: '(' | ')'; readonly at: number };

export type Token = TagToken | PileToken | BodyToken;

export const isMoveToken = (token: Token): token is MoveToken => 'named' in token;

export const errorToken = (at: number, code: string, message: string): ErrorToken => ({
  kind: 'error',
  at,
  code,
  message,
});
