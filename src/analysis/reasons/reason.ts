import type { Line, MovesFrom } from '../../rules/line';
import type { Join } from '../../rules/run';
import type { Difference } from './compare';
import type { ComparedLines, Idea } from './idea';
import type { Technique } from './technique';

/** Beside a line to learn of many moves, one of a few that wins back part of the loss. */
export interface ShortLine {
  readonly line: Line;
  readonly chance: number | null;
  /** The weightiest count that favours it. */
  readonly gain: Difference;
}

/** Why a move lost what it did: the player's line and the line to learn, from one table, and how their ends differ. */
export interface Reason extends ComparedLines {
  /** The place in the stretch at which both lines start, and that of the move which is blamed. */
  readonly from: number;
  readonly on: number;
  /** The player's line stops before any new card: the log ends there, or a try showed one. */
  readonly isUnfinished: boolean;
  readonly chance: number | null;
  /** The engine's best line, where it is not the line to learn. */
  readonly best?: MovesFrom & { readonly chance: number | null };
  readonly idea: Idea;
  /** The join that the blamed move makes for nothing, if that is the idea. */
  readonly trapJoin?: Join;
  /** A column that the better line empties on its way, and fills again. */
  readonly borrowed?: number;
  /** The better line plays the blamed move too, later: the fault was in its timing. */
  readonly isTooSoon: boolean;
  /** Only a very long line was better. */
  readonly isLong: boolean;
  readonly short?: ShortLine;
  readonly technique?: Technique;
}
