// How to finish a try from wherever the player has got to, within the limit on moves.
// A full table has far too many lines to try them all, so the search also settles for a way back onto the solution.
import type { GameNode } from '../game/tree';
import { UNKNOWN } from '../rules/card';
import type { Move } from '../rules/move';
import { mapCovered, type Position, tableKey } from '../rules/position';
import { movesOn, type Path, search, singleMoves } from '../rules/search';
import type { Goal } from './goal';
import { lackOf } from './lack';
import { type Question, solutionOf, tryTo } from './question';

/** `none` is a proof that the goal is out of reach. `unknown` means that no way was found. */
type Way = readonly Move[] | 'none' | 'unknown';

/** The search runs on the page's own thread after a move, so it must not take a noticeable time. */
const MOVES_TRIED = 6000;
/** For the same reason, only the last few tables of a try that has gone wrong get a search. */
const MOVES_LOOKED_BACK = 4;

/** A goal that allows new cards is judged on its own deal, so the search may go on past any card that is named. */
const startOf = ({ sure, best }: Goal, position: Position): Position =>
  sure || best ? position : mapCovered(position, (piece) => ({ ...piece, seen: piece.card !== UNKNOWN }));

export function wayOn(question: Question, node: GameNode): Way {
  const { goal, from, mostMoves = Infinity } = question;
  const most = mostMoves - (node.ply - from.ply);
  const solution = solutionOf(question);
  const known = solution.restFrom(node.position);
  if (known && known.length <= most) return known;

  let wayBack: Move[] | undefined;
  // Only the engine can rule out a `best` goal, and nobody can tell what lies past an unknown card.
  let isProof = !goal.best;
  function shortfall(path: Path): number {
    const { position, fresh } = path.result;
    if (fresh && !goal.sure) isProof = false;
    if (!goal.best && !lackOf(goal, position)) return 0;
    const rest = fresh ? undefined : solution.restFrom(position);
    const longestUseful = wayBack ? wayBack.length - 1 : most;
    if (rest && path.length + rest.length <= longestUseful) wayBack = [...movesOn(path), ...rest];
    return 1;
  }
  const budget = { tries: MOVES_TRIED, depth: most };
  const found = search(startOf(goal, node.position), singleMoves, { shortfall, keyOf: tableKey }, budget);
  if (typeof found !== 'string') return movesOn(found);
  return wayBack ?? (isProof ? found : 'unknown');
}

/** The last move of a try before which the goal is known to have been in reach. */
export function turningPoint(question: Question, end: GameNode): GameNode | undefined {
  const solution = solutionOf(question);
  return tryTo(question, end).findLast(({ parent = end, ply }) => {
    const isWorthALook = end.ply - ply < MOVES_LOOKED_BACK || solution.placeOf(parent);
    return isWorthALook && typeof wayOn(question, parent) !== 'string';
  });
}
