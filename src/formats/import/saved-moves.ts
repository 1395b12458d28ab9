// A save's moves as a game: those that were played, and those that were taken back and could be redone.
import { attempt, SpinneretError } from '../../base/error';
import { append, endOf, type Game, lineAfter } from '../../game/tree';
import { type Move, UNDO } from '../../rules/move';
import type { Position } from '../../rules/position';
import { hasSet } from '../../rules/run';
import type { Rules } from '../../rules/variant';
import { LIMITS, tooManyMovesText } from '../limits';
import type { GameOrFault } from '../reading';

/** In both lists, taking a set off is a move of its own. */
export interface History {
  readonly played: readonly Move[];
  readonly undone: readonly Move[];
}

function replayed(game: Game, { played, undone }: History): GameOrFault {
  let node = game.root;
  const error = attempt(() => {
    for (const move of played) node = append(node, move);
    if (undone.length === 0) return;
    // A variation must replace a move, so it repeats the last one. With no move to repeat, the undos are written out.
    const { parent } = node;
    if (parent) {
      node = append(parent, played[played.length - 1]);
      node.comments.push('The moves after this one were taken back.');
    }
    for (const move of undone) node = append(node, move);
    if (!parent) for (let left = undone.length; left > 0; left--) node = append(node, UNDO);
  });
  if (!error) return { game };
  return { game, error: new SpinneretError(error.code, `Move ${node.ply + 1} of this save: ${error.message}`) };
}

const holdsSet = ({ rules, columns }: Position): boolean => columns.some(({ up }) => hasSet(rules, up));

function leavesSetStanding({ root }: Game): boolean {
  const playsOn = lineAfter(root).some(
    ({ action, parent }) => action?.kind !== 'collect' && parent && holdsSet(parent.position),
  );
  return playsOn || holdsSet(endOf(root).position);
}

/** Sets leave by themselves, as in our own games, unless the player left one standing. */
export function gameWithHistory(startWith: (collect: Rules['collect']) => Game, history: History): GameOrFault {
  if (history.played.length + history.undone.length > LIMITS.moves)
    throw new SpinneretError('too-many-moves', tooManyMovesText());
  const manual = replayed(startWith('manual'), history);
  if (manual.error || leavesSetStanding(manual.game)) return manual;
  const withoutCollects = (moves: readonly Move[]): Move[] => moves.filter(({ kind }) => kind !== 'collect');
  const { played, undone } = history;
  const auto = replayed(startWith('auto'), { played: withoutCollects(played), undone: withoutCollects(undone) });
  return auto.error ? manual : auto;
}
