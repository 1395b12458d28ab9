// What every kind of note is made of.
import type { Plan } from '../../engine/plan/plan';
import type { Line, MovesFrom } from '../../rules/line';
import type { FaceUp, Position } from '../../rules/position';
import type { PlayedDecision } from '../decision';
import type { Loss } from '../losses';
import type { Mark, Standard } from '../mark';
import type { Reason } from '../reason';
import type { Trap } from '../traps';

/** All that is known of a decision by the time that notes are made. The lists go by the place of a move in it. */
export interface NotedDecision extends PlayedDecision {
  readonly standard: Standard;
  readonly played: Line;
  /** Before each move, with the unseen cards wiped. */
  readonly tables: readonly Position[];
  readonly plans: readonly Plan[];
  readonly losses: readonly Loss[];
  readonly traps: readonly Trap[];
  readonly mark?: Mark;
  readonly reason?: Reason;
}

/** One note. `on` and `from` are places in the decision. */
export interface NoteFinding<Detail> {
  readonly on: number;
  readonly cards: readonly FaceUp[];
  /** A better line that bears the note out, and the table from which it starts. */
  readonly line?: MovesFrom & { readonly from: number };
  /** What its sentence needs. */
  readonly detail: Detail;
  /** In place of its kind's. */
  readonly lesson?: string;
  /** The move's reason says the same. */
  readonly isInReason?: boolean;
}

export interface NoteRule<Detail> {
  readonly lesson: string;
  /** It finds fault, so its move is never called best. */
  readonly blames: boolean;
  find(decision: NotedDecision): NoteFinding<Detail>[];
}
