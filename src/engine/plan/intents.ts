import { refusalOf } from '../../rules/legal';
import { type Move, shift } from '../../rules/move';
import { preview, previewAll } from '../../rules/play';
import { locate, type Position } from '../../rules/position';
import type { Line } from './line';

/** A move named by its leading card, so that it still makes sense when an earlier move is left out. */
export type Intent = { readonly id: number; readonly to: number } | Move;

export function intentsOf(start: Position, moves: readonly Move[]): Intent[] {
  let position = start;
  return moves.map((move) => {
    const { columns } = position;
    position = preview(position, move).position;
    if (move.kind !== 'shift') return move;
    const { up } = columns[move.from];
    return { id: up[up.length - move.count].id, to: move.to };
  });
}

/** Undefined if its card is not face up. */
function moveFor(position: Position, intent: Intent): Move | undefined {
  if (!('id' in intent)) return intent;
  const place = locate(position, intent.id);
  return place && shift(place.column, intent.to, place.count);
}

/** Plays intents, passing over any whose card is already in place. Undefined if one is illegal or follows a new card. */
export function replay(start: Position, intents: readonly Intent[]): Line | undefined {
  const moves: Move[] = [];
  let end = previewAll(start, []);
  for (const intent of intents) {
    const move = moveFor(end.position, intent);
    if (!move) return undefined;
    if (move.kind === 'shift' && move.from === move.to) continue;
    if (end.fresh || refusalOf(end.position, move)) return undefined;
    moves.push(move);
    end = preview(end.position, move);
  }
  return { moves, end };
}
