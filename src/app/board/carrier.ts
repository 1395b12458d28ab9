// What a board needs to play a whole run move with one drag. It is handed in, so that a lesson's boards load without it.
import type { Shift } from '../../rules/move';
import type { Position } from '../../rules/position';
import { runMoveRefusal, singleMovesFor } from '../../rules/single-moves-for';

/** The most tables to search where every column is asked about at once. */
const QUICK_SEARCH = 100;

export const CARRIER = {
  movesFor: singleMovesFor,
  quickMovesFor: (position: Position, drop: Shift): Shift[] | undefined => singleMovesFor(position, drop, QUICK_SEARCH),
  refusalOf: runMoveRefusal,
};

export type Carrier = typeof CARRIER;
