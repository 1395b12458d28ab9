import { spellOut, standingSet } from '../engine/plan/line';
import { shorten } from '../engine/plan/shorten';
import { shippedSearcher } from '../engine/search/searcher';
import { worldOf } from '../engine/search/world';
import { UNKNOWN } from '../rules/card';
import { SpinneretError } from '../base/error';
import { refusalOf } from '../rules/legal';
import type { Move } from '../rules/move';
import { play, preview } from '../rules/play';
import { coveredPieces, isSmall, isStranded, isWon, mapCovered, type Position } from '../rules/position';
import { counted } from '../base/english';
import { beamSearch, type Link } from './beam';
import { CompleteSearch } from './complete';

export interface Solution {
  readonly result: 'solved' | 'unsolvable' | 'unknown';
  readonly moves: readonly Move[];
}

const FIRST_WIDTH = 4;
const WIDEST = 8192;

function wins(start: Position, moves: readonly Move[]): boolean {
  let position = start;
  for (const move of moves) {
    if (refusalOf(position, move)) return false;
    position = play(position, move).position;
  }
  return isWon(position);
}

function movesOf(start: Position, last: Link): Move[] {
  const links: Link[] = [];
  for (let link: Link | undefined = last; link; link = link.previous) links.unshift(link);
  const moves: Move[] = [];
  let position = mapCovered(start, (piece) => ({ ...piece, seen: true }));
  for (const { leaps, deal } of links) {
    const line = spellOut(position, leaps, deal, () => false);
    if (!line) break;
    moves.push(...shorten(position, line).moves);
    position = line.end.position;
    for (let set = standingSet(position); set; set = standingSet(position)) {
      moves.push(set);
      position = preview(position, set).position;
    }
  }
  return moves;
}

/** Ever wider beams. Yields a line for each win that it finds, and nothing between. */
function* widening(start: Position): Generator<Move[] | undefined> {
  const searcher = shippedSearcher();
  for (let width = FIRST_WIDTH, round = 0; width <= WIDEST; width *= 2, round++) {
    searcher.setRules(start.rules, { plainOnly: isSmall(start) });
    for (const link of beamSearch(searcher, worldOf(start), { width, budget: 250 + 50 * round }))
      yield link && movesOf(start, link);
  }
}

/**
 * Looks for a win with every card known. Beams find nearly all wins; the complete search runs beside them, and is
 * the only source of `unsolvable`. It gets more of the time where tables are few enough for it to finish.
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
  const share = start.rules.packs === 1 || start.stock.length <= start.columns.length || isSmall(start) ? 1 : 0.05;
  const beams = widening(start);
  let complete: CompleteSearch | undefined = new CompleteSearch(start);
  let [beamsLeft, credit] = [true, 5];
  do {
    const began = performance.now();
    const proving: boolean = complete !== undefined && (credit > 0 || !beamsLeft);
    let found: ReturnType<CompleteSearch['run']>;
    if (proving) found = complete?.run(500);
    else {
      const step = beams.next();
      if (step.done) beamsLeft = false;
      else found = step.value;
    }
    credit += (performance.now() - began) * (proving ? -1 : share);
    if (found === 'lost') return { result: 'unsolvable', moves: [] };
    if (found === 'full') complete = undefined;
    else if (found && wins(start, found)) return { result: 'solved', moves: found };
  } while (performance.now() < deadline && (beamsLeft || complete));
  return { result: 'unknown', moves: [] };
}
