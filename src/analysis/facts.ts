// What the analysis finds, as plain data with no English in it. `src/wording` writes the sentences.
import type { Action, Move } from '../rules/move';
import type { adviceScores } from './advice-kept';
import type { NoteFacts } from './notes';
import type { Idea, Reason } from './reason';
import type { TrapSequel } from './trap-sequel';
import type { JudgedMove, Outcome, Report } from './types';

export type { Outcome };

/** Something about a line that starts after `from` moves of the main line. */
export interface FromMainLine<T> {
  readonly from: number;
  readonly facts: T;
}

export interface MoveFacts extends Pick<JudgedMove, 'loss' | 'avoidable' | 'luck' | 'winChance' | 'verdict'> {
  readonly action: Action;
  /** The engine's plan before it. */
  readonly best: readonly Move[];
  /** It was taken back. */
  readonly isTry: boolean;
  readonly notes: readonly (FromMainLine<NoteFacts> & TrapSequel)[];
  /** On every mark. */
  readonly reason?: FromMainLine<Reason>;
}

export interface MarkFacts {
  /** Counted from 1. */
  readonly move: number;
  readonly avoidable: number;
  readonly reason: Reason;
}

/** The kind of mark that cost most. */
export interface FocusFacts {
  readonly idea: Idea;
  readonly marks: readonly MarkFacts[];
}

export interface ReportFacts extends Pick<Report, 'accuracy' | 'luck' | 'losses' | 'avoidable' | 'counts' | 'tries'> {
  readonly moments: readonly MarkFacts[];
  readonly advice: ReturnType<typeof adviceScores>;
  readonly focus?: FocusFacts;
  /** Undefined where there is no win chance to speak of. */
  readonly ending?: { readonly outcome: Outcome; readonly chance: number };
}

export interface GameFacts {
  /** At the start. */
  readonly winChance: number | null;
  readonly moves: readonly MoveFacts[];
  readonly report: ReportFacts;
}
