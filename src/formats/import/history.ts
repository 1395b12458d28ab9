import { attempt, SpinneretError } from '../../base/error';
import { type Move, UNDO } from '../../rules/move';
import { append, type Game } from '../../game/tree';
import { LIMITS } from '../limits';
import type { Reading } from '../reading';

/** Plays a save's moves into a game. The first `played` are the main line; the rest were undone, and can be redone. */
export function withHistory(game: Game, moves: readonly Move[], played: number): Reading {
  if (moves.length > LIMITS.moves)
    throw new SpinneretError('too-many-moves', `This game is past the limit of ${LIMITS.moves} moves`);
  let node = game.root;
  const error = attempt(() => {
    for (const move of moves.slice(0, played)) node = append(node, move);
    if (played >= moves.length) return;
    // A variation must replace a move, so it repeats the last one. With no move to repeat, the undos are written out.
    const { parent } = node;
    if (parent) (node = append(parent, moves[played - 1])).comments.push('The moves after this one were taken back.');
    for (const move of moves.slice(played)) node = append(node, move);
    if (!parent) for (let left = moves.length; left > 0; left--) node = append(node, UNDO);
  });
  return error
    ? {
        game,
        warnings: [],
        error: new SpinneretError(error.code, `Move ${node.ply + 1} of this save: ${error.message}`),
      }
    : { game, warnings: [] };
}
