// Tells whether a better line plays one of the player's own moves, which must then not be blamed.
import type { Move } from '../../rules/move';
import { playEach } from '../../rules/play';
import { type Position, topOf } from '../../rules/position';

/** Equal for two moves that a player would call the same: the same card, from the same column, onto the same card. */
export function moveIdentity({ columns }: Position, move: Move): string {
  if (move.kind !== 'shift') return move.kind;
  const head = columns[move.from].up.at(-move.count);
  return `${head?.card} ${move.from} ${topOf(columns[move.to])?.card ?? 'gap'}`;
}

export const identitiesAlong = (start: Position, moves: readonly Move[]): string[] =>
  playEach(start, moves).map(({ before, move }) => moveIdentity(before, move));
