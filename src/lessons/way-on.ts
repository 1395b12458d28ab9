// How to finish an exercise from wherever the reader has got to, within its limit on moves.
// A full table has far too many lines to try them all, so the search also settles for a way back onto the solution.
import { type GameNode, lineAfter, movesOf, withRevealed } from '../game/tree';
import { UNKNOWN } from '../rules/card';
import type { Move } from '../rules/move';
import { mapCovered, type Position, tableKey } from '../rules/position';
import { movesOn, type Path, search, singleMoves } from '../rules/search';
import type { Exercise } from './exercise';
import { lackOf } from './goal';

/** `none` is a proof that the goal is out of reach. `unknown` means that no way was found. */
export type Way = readonly Move[] | 'none' | 'unknown';

/** The search runs on the page's own thread after a move, so it must not take a noticeable time. */
const MOVES_TRIED = 6000;

/** For each table that the solution passes, the moves that are left. */
function restsOfSolution({ game }: Exercise): Map<string, Move[]> {
  const line = lineAfter(game.root);
  const moves = movesOf(line);
  return new Map([game.root, ...line].map(({ position, ply }) => [tableKey(position), moves.slice(ply)]));
}

/** An exercise is judged on its own deal, so the search may go on past any card that the log names. */
function startOf({ goal }: Exercise, node: GameNode): Position {
  if (goal.sure || goal.best) return node.position;
  return mapCovered(withRevealed(node), (piece) => ({ ...piece, seen: piece.card !== UNKNOWN }));
}

const movesLeft = ({ mostMoves = Infinity }: Exercise, node: GameNode): number => mostMoves - node.ply;

/** The rest of the solution, if this table lies on it and there are moves enough. */
export function restOfSolution(exercise: Exercise, node: GameNode): readonly Move[] | undefined {
  const rest = restsOfSolution(exercise).get(tableKey(node.position));
  return rest && rest.length <= movesLeft(exercise, node) ? rest : undefined;
}

function searchFrom(exercise: Exercise, node: GameNode): Way {
  const { goal } = exercise;
  const most = movesLeft(exercise, node);
  const rests = restsOfSolution(exercise);
  let wayBack: Move[] | undefined;
  // Only the engine can rule out a `best` goal, and nobody can tell what lies past an unknown card.
  let isProof = !goal.best;

  function shortfall(path: Path): number {
    const { position, fresh } = path.result;
    if (fresh && !goal.sure) isProof = false;
    if (!goal.best && !lackOf(goal, position)) return 0;
    const rest = fresh ? undefined : rests.get(tableKey(position));
    const longestUseful = wayBack ? wayBack.length - 1 : most;
    if (rest && path.length + rest.length <= longestUseful) wayBack = [...movesOn(path), ...rest];
    return 1;
  }
  const budget = { tries: MOVES_TRIED, depth: most };
  const found = search(startOf(exercise, node), singleMoves, { shortfall, keyOf: tableKey }, budget);
  if (typeof found !== 'string') return movesOn(found);
  return wayBack ?? (isProof ? found : 'unknown');
}

export const wayOn = (exercise: Exercise, node: GameNode): Way =>
  restOfSolution(exercise, node) ?? searchFrom(exercise, node);
