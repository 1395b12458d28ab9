import { counted } from '../base/english';
import { SpinneretError } from '../base/error';
import { UNKNOWN } from '../rules/card';
import { refusalOf } from '../rules/legal';
import type { Move } from '../rules/move';
import { play } from '../rules/play';
import { coveredPieces, isSmall, isStranded, isWon, type Position } from '../rules/position';
import { wideningBeams } from './beam';
import { CompleteSearch, type SearchResult } from './complete';

export interface Solution {
  readonly result: 'solved' | 'unsolvable' | 'unknown';
  readonly moves: readonly Move[];
}

/** One of the searches that take turns. */
interface TimedSearch {
  /** Works for a millisecond or so. */
  readonly work: () => SearchResult;
  /** Its share of the time, against the other's. */
  readonly share: number;
  usedMs: number;
}

const TABLES_PER_TURN = 500;
/** The complete search starts with this many milliseconds to spare, in which it settles most small boards. */
const HEAD_START_MS = 5;

/** The complete search's share of the time, where the beams have 1. The likelier it is to finish, the more it gets. */
function shareOfComplete(start: Position): number {
  if (isSmall(start) || start.stock.length <= start.columns.length) return 1;
  return start.rules.packs === 1 ? 3 : 0.05;
}

function wins(start: Position, moves: readonly Move[]): boolean {
  let position = start;
  for (const move of moves) {
    if (refusalOf(position, move)) return false;
    position = play(position, move).position;
  }
  return isWon(position);
}

function searchesFor(start: Position): TimedSearch[] {
  const complete = new CompleteSearch(start);
  const beams = wideningBeams(start);
  return [
    {
      work: () => complete.run(TABLES_PER_TURN),
      share: shareOfComplete(start),
      usedMs: -HEAD_START_MS,
    },
    { work: () => beams.next().value, share: 1, usedMs: 0 },
  ];
}

const furthestBehind = (searches: readonly TimedSearch[]): TimedSearch =>
  searches.reduce((a, b) => (b.usedMs / b.share < a.usedMs / a.share ? b : a));

/**
 * Looks for a win with every card known. Beams find nearly all wins. The complete search runs beside them, and is the
 * only source of `unsolvable`. Every win is replayed by the rules before it is reported.
 */
export function solve(start: Position, seconds: number): Solution {
  const unknown = coveredPieces(start).filter(({ card }) => card === UNKNOWN).length;
  if (unknown > 0) {
    throw new SpinneretError(
      'unknown-cards',
      `The solver needs every card, and this log leaves ${counted(unknown, 'card')} as "??"`,
    );
  }
  if (isStranded(start)) return { result: 'unsolvable', moves: [] };
  const deadline = performance.now() + seconds * 1000;
  let searches = searchesFor(start);
  do {
    const search = furthestBehind(searches);
    const began = performance.now();
    const finding = search.work();
    search.usedMs += performance.now() - began;
    if (finding.kind === 'loss') return { result: 'unsolvable', moves: [] };
    if (finding.kind === 'win' && wins(start, finding.moves)) return { result: 'solved', moves: finding.moves };
    if (finding.kind === 'spent') searches = searches.filter((other) => other !== search);
  } while (performance.now() < deadline && searches.length > 0);
  return { result: 'unknown', moves: [] };
}
