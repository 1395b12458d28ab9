import type { CountName } from '../../rules/counts';
import { type Effect, effectOf } from '../../rules/effect';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { Join } from '../../rules/run';
import type { AimedMoves } from '../../rules/steps/step';
import type { Clash } from './clash';
import type { Evidence } from './evidence';
import type { Idea } from './idea';
import type { Technique } from './technique';

/** A line of moves, with what it does. */
export interface LineFacts extends Effect {
  readonly moves: readonly Move[];
}

export const lineFacts = (start: Position, moves: readonly Move[]): LineFacts => ({ ...effectOf(start, moves), moves });

/** One count on which two lines end differently. */
export interface Difference {
  readonly name: CountName;
  readonly played: number;
  readonly better: number;
  /** By the point count. Positive when it favours the better line. */
  readonly points: number;
  /** What each end table has that the other has not. */
  readonly only: { readonly played: Evidence; readonly better: Evidence };
}

/** Beside a line to learn of many moves, one of a few that wins back part of the loss. */
export interface ShortLine {
  readonly line: LineFacts;
  readonly chance: number | null;
  /** The weightiest count that favours it. */
  readonly gain: Difference;
}

/** An early step of the better line, at its place there, which wins a gap or makes a join with one. */
export type WayIn = { readonly step: AimedMoves; readonly at: number } & (
  { readonly kind: 'empties' } | { readonly kind: 'sorts'; readonly join: Join }
);

/** Why a move lost what it did: the player's line and the line to learn, from one table, and how their ends differ. */
export interface Reason {
  /** The place in the stretch at which both lines start, and that of the move which is blamed. */
  readonly from: number;
  readonly on: number;
  /** The table there, with its unseen cards wiped. */
  readonly start: Position;
  readonly played: LineFacts;
  /** The player's line stops before any new card: the log ends there, or a try showed one. */
  readonly isUnfinished: boolean;
  readonly better: LineFacts;
  readonly chance: number | null;
  /** The engine's best line, where it is not the line to learn. */
  readonly best?: { readonly moves: readonly Move[]; readonly chance: number | null };
  /** What the point count makes of the loss: it favours the better line, is about level, or does not explain it. */
  readonly count: 'agrees' | 'level' | 'differs';
  /** The counts that favour the better line, weightiest first. */
  readonly grounds: readonly Difference[];
  /** The counts that favour the player's line, weightiest first. */
  readonly against: readonly Difference[];
  readonly idea: Idea;
  readonly clash?: Clash;
  /** The join that the blamed move makes for nothing, if that is the idea. */
  readonly trapJoin?: Join;
  /** The better line uses a gap and gets it back. */
  readonly borrowsGap: boolean;
  /** A column that the better line empties on its way, and fills again. */
  readonly borrowed?: number;
  /** The better line plays the blamed move too, later: the fault was in its timing. */
  readonly isTooSoon: boolean;
  /** Only a very long line was better. */
  readonly isLong: boolean;
  readonly wayIn?: WayIn;
  readonly short?: ShortLine;
  readonly technique?: Technique;
}
