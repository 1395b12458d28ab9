import type { Move } from '../rules/move';
import { preview } from '../rules/play';
import type { Position } from '../rules/position';
import { readAction } from './read';

/** The moves of a line that the protocol or a file wrote. It has no undo, and goes no further than a new card. */
export function readLine(start: Position, texts: readonly string[]): Move[] {
  let position = start;
  return texts.map((text) => {
    const move = readAction(position, text) as Move;
    position = preview(position, move).position;
    return move;
  });
}
