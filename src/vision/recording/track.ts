// What has been read of one game, before its cards are named. It is plain data, which can be stored.
import type { Action } from '../../rules/move';
import type { Chances } from '../cards';
import type { Ink } from '../inks';
import type { Box } from '../pixels';
import type { Head } from '../twins';
import type { Face } from './faces';
import type { Start } from './table';

/** What happened between two resting tables. */
export interface Step {
  /** In seconds, of the later table. */
  readonly time: number;
  readonly actions: readonly Action[];
  /** Other actions that lead to the same table, and are nearly as likely. */
  readonly others: readonly (readonly Action[])[];
  readonly isGuess: boolean;
}

export interface TrackedPiece {
  readonly looks: Chances;
  readonly ink: Ink;
  readonly head: Head;
  readonly faces: readonly Face[];
  /** Where and when it was best seen. */
  readonly box: Box;
  readonly time: number;
}

export interface Track {
  readonly time: number;
  readonly start: Start;
  readonly steps: readonly Step[];
  /** By id. One that was never seen is undefined. */
  readonly pieces: readonly (TrackedPiece | undefined)[];
  /** At its end, the frames showed something else than the table that the steps lead to. */
  readonly lost?: { readonly from: number; readonly to: number };
}
