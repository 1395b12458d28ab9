import { counted } from '../../../base/english';
import type { GameNode } from '../../../game/tree';
import { refusalOf } from '../../../rules/legal';
import { type Move, shift } from '../../../rules/move';
import { liftedBy, locate, type Position } from '../../../rules/position';
import { singleMovesFor } from '../../../rules/same-job';

/** What a board was last asked to play: a move, one whose card it does not show, or one past the end of its game. */
export type Asked = Move | 'hidden' | 'stopped';

/** What that comes to on the board. */
export interface Mirrored {
  /** The move, if the board can make it. */
  readonly move?: Move;
  /** Otherwise why not, and the single moves that would do the same, if there are any. */
  readonly why?: string;
  readonly longWay?: readonly Move[];
}

/** The same cards to the same column on another board, which may have drifted from the one where the move was made. */
export function mirror(source: Position, made: Move, board: Position): Asked {
  if (made.kind !== 'shift') return made;
  const place = locate(board, liftedBy(source, made)[0]);
  return place ? shift(place.column, made.to, place.count) : 'hidden';
}

export function answerTo(asked: Asked | undefined, { position, ply }: GameNode): Mirrored {
  if (!asked) return {};
  if (asked === 'hidden') return { why: 'That card is not face up on this board.' };
  if (asked === 'stopped') return { why: `This rule stopped the game at move ${ply + 1}.` };
  const refusal = refusalOf(position, asked);
  if (!refusal) return { move: asked };
  if (refusal.code !== 'mixed-run') return { why: `${refusal.message}.` };
  const longWay = singleMovesFor(position, asked);
  const way = longWay ? `Here it takes ${counted(longWay.length, 'move')}` : 'There is no room to carry it in parts';
  return { why: `${refusal.message}. ${way}.`, longWay };
}
