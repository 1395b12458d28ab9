// What the analysis finds, as plain data with no English in it. `src/wording` writes the sentences.
import type { Action, Move } from '../rules/move';
import type { FaceUp, Position } from '../rules/position';
import type { adviceScores } from './advice-kept';
import type { NoteFacts } from './notes';
import type { Idea } from './reasons/idea';
import type { Reason } from './reasons/reason';
import type { JudgedMove, Report } from './types';

/** Something about a line that starts after `from` moves of the main line. */
export interface FromMainLine<T> {
  readonly from: number;
  readonly facts: T;
}

export interface MoveFacts extends Pick<JudgedMove, 'loss' | 'luck' | 'winChance' | 'verdict'> {
  readonly action: Action;
  /** The engine's plan before it. */
  readonly best: readonly Move[];
  /** It was taken back. */
  readonly isTry: boolean;
  /** A trap's `undoneAt` is the move that took its join apart again. */
  readonly notes: readonly (FromMainLine<NoteFacts> & { readonly undoneAt?: number })[];
  /** On every mark, and on a small board wherever a line was clearly better. */
  readonly reason?: FromMainLine<Reason>;
}

/** A big swing in the win chance. `move` counts from 1. */
export type Moment = { readonly move: number; readonly swing: number } & (
  | { readonly cause: 'play'; readonly before: Position; readonly played: Move }
  | { readonly cause: 'luck'; readonly shown: readonly FaceUp[]; readonly isDeal: boolean }
);

/** The idea that cost most, with the marks that it lies behind. */
export interface FocusFacts {
  readonly idea: Idea;
  readonly marks: readonly { readonly move: number; readonly loss: number }[];
}

export interface ReportFacts extends Pick<Report, 'accuracy' | 'luck' | 'losses' | 'counts' | 'tries'> {
  /** The part of the losses that lies in marked moves. */
  readonly markedLosses: number;
  readonly moments: readonly Moment[];
  readonly advice: ReturnType<typeof adviceScores>;
  readonly focus?: FocusFacts;
  /** Undefined where there is no win chance to speak of. */
  readonly outcome?: 'won' | 'lost' | 'open';
}

export interface GameFacts {
  /** At the start. */
  readonly winChance: number | null;
  readonly moves: readonly MoveFacts[];
  readonly report: ReportFacts;
}
