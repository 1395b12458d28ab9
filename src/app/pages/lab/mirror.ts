import { carry } from '../../../rules/carry';
import { refusalOf } from '../../../rules/legal';
import { type Move, shift } from '../../../rules/move';
import { locate, type Position } from '../../../rules/position';
import { counted } from '../../../base/english';

/** What a move comes to on one board. */
export interface Mirrored {
  /** The move as that board can make it. */
  readonly move?: Move;
  /** Otherwise why not, and the single moves that would do the same, if there are any. */
  readonly why?: string;
  readonly longWay?: readonly Move[];
}

/** The same cards to the same column on another board, which may have drifted from the one where the move was made. */
export function mirror(source: Position, made: Move, board: Position): Mirrored {
  let move = made;
  if (made.kind === 'shift') {
    const place = locate(board, source.columns[made.from].up.at(-made.count)?.id ?? -1);
    if (!place) return { why: 'That card is not face up on this board.' };
    move = shift(place.column, made.to, place.count);
  }
  const refusal = refusalOf(board, move);
  if (!refusal) return { move };
  const longWay = move.kind === 'shift' && refusal.code === 'mixed-run' ? carry(board, move) : undefined;
  const more = longWay
    ? ` Here it takes ${counted(longWay.length, 'move')}.`
    : refusal.code === 'mixed-run'
      ? ' There is no room to carry it in parts.'
      : '';
  return { why: `${refusal.message}.${more}`, longWay };
}
