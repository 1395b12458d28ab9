// Which steps a game offered its player, by length, and which of them the player found. It needs no engine.
import { quickTurns } from '../rules/line';
import { DEAL, type Move } from '../rules/move';
import { movesIn, previewAll } from '../rules/play';
import { hiddenCount, type Position } from '../rules/position';
import { blind } from '../rules/view';
import { countOf } from './count';
import { methodFor, type Sight } from './method';
import { Player } from './plan';

/** Longer steps come up too seldom to be measured. */
const LENGTHS: readonly Sight[] = [1, 2, 3, 4];
/** A step that gains less than a suit join is not held against anybody. */
const LEAST_GAIN = 3;
/** The method deals last, so any line that deals ranks below any that does not. This is more than a count can reach. */
const FOR_DEALING = -10_000;

/** The steps of one length. */
export interface Tally {
  readonly met: number;
  readonly found: number;
}

/** The moves from one card or set to the next. */
export interface Decided {
  readonly start: Position;
  readonly moves: readonly Move[];
}

function pointsFor(start: Position, moves: readonly Move[]): number {
  const deals = moves.at(-1)?.kind === 'deal';
  const { position } = previewAll(start, deals ? moves.slice(0, -1) : moves);
  return deals ? FOR_DEALING + countOf(position, methodFor(start.rules).dealCount) : countOf(position);
}

/**
 * A decision offers a step of some length where the method, at that sight, ends on a higher count than at any less, or
 * than a plain turn does. The player found it if their own line also ends higher than those, by whatever moves. The tallies
 * are for steps of one run move, of two, and so on.
 */
export function stepsFound(decisions: readonly Decided[]): Tally[] {
  const tallies = LENGTHS.map(() => ({ met: 0, found: 0 }));
  for (const decision of decisions) {
    const start = blind(decision.start);
    // With every card showing, the table offers to finish the game itself.
    if (hiddenCount(start) + start.stock.length === 0) break;
    const played = pointsFor(start, decision.moves);
    let best = Math.max(...[DEAL, ...quickTurns(start)].map((move) => pointsFor(start, [move])));
    for (const [at, sight] of LENGTHS.entries()) {
      const moves = movesIn(new Player(sight, methodFor(start.rules)).plan(start));
      const points = moves.length > 0 ? pointsFor(start, moves) : best;
      if (points >= best + LEAST_GAIN) {
        tallies[at].met++;
        if (played > best) tallies[at].found++;
      }
      best = Math.max(best, points);
    }
  }
  return tallies;
}
