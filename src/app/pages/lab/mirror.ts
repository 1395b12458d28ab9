import { counted } from '../../../base/english';
import { refusalOf } from '../../../rules/legal';
import { type Move, shift } from '../../../rules/move';
import { liftedBy, locate, type Position } from '../../../rules/position';
import { singleMovesFor } from '../../../rules/same-job';

/** What a move comes to on one board. */
export interface Mirrored {
  /** The move as that board can make it. */
  readonly move?: Move;
  /** Otherwise why not, and the single moves that would do the same, if there are any. */
  readonly why?: string;
  readonly longWay?: readonly Move[];
}

/** The same cards to the same column, wherever they lie on this board. */
function sameCards(source: Position, made: Move, board: Position): Move | undefined {
  if (made.kind !== 'shift') return made;
  const place = locate(board, liftedBy(source, made)[0]);
  return place && shift(place.column, made.to, place.count);
}

/** A move on another board, which may have drifted from the one where the move was made. */
export function mirror(source: Position, made: Move, board: Position): Mirrored {
  const move = sameCards(source, made, board);
  if (!move) return { why: 'That card is not face up on this board.' };
  const refusal = refusalOf(board, move);
  if (!refusal) return { move };
  if (refusal.code !== 'mixed-run') return { why: `${refusal.message}.` };
  const longWay = singleMovesFor(board, move);
  const way = longWay ? `Here it takes ${counted(longWay.length, 'move')}` : 'There is no room to carry it in parts';
  return { why: `${refusal.message}. ${way}.`, longWay };
}
