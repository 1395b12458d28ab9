import { refusalOf } from '../../rules/legal';
import { type Move, shift } from '../../rules/move';
import { preview, previewAll } from '../../rules/play';
import { locate, type Position, topOf } from '../../rules/position';
import type { SpeltLine } from './line';

/**
 * A move named by its leading card and the card that it goes `onto`, so that it still makes sense when an earlier move
 * is changed. Where that card is not exposed, or there is none, it goes to the column `to`.
 */
export interface ShiftIntent {
  readonly id: number;
  readonly to: number;
  readonly onto?: number;
}

export type Intent = ShiftIntent | Move;

export function intentsOf(start: Position, moves: readonly Move[]): Intent[] {
  let position = start;
  return moves.map((move) => {
    const { columns } = position;
    position = preview(position, move).position;
    if (move.kind !== 'shift') return move;
    const { up } = columns[move.from];
    return { id: up[up.length - move.count].id, to: move.to, onto: topOf(columns[move.to])?.id };
  });
}

/** Undefined if its card is not face up. */
function moveFor(position: Position, intent: Intent): Move | undefined {
  if (!('id' in intent)) return intent;
  const place = locate(position, intent.id);
  const home = position.columns.findIndex((column) => intent.onto !== undefined && topOf(column)?.id === intent.onto);
  return place && shift(place.column, home < 0 ? intent.to : home, place.count);
}

/** Plays intents, passing over any whose card is already in place. Undefined if one is illegal or follows a new card. */
export function replay(start: Position, intents: readonly Intent[]): SpeltLine | undefined {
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
