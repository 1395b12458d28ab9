// How much a line must win back to earn a mark. One that is long, or whose gain cannot be pointed to on the table, teaches
// less, and so must win back more.
import { countOf } from '../method/count';
import { methodFor, type Sight, type Weights } from '../method/method';
import { turningColumns } from '../rules/counts';
import { sameJoin } from '../rules/effect';
import { movesIn } from '../rules/play';
import { isSmall, type Position } from '../rules/position';
import { joinsOf } from '../rules/run';
import { deals, type Offer } from './fork';
import type { Trap } from './traps';
import { isMarked, THRESHOLDS } from './verdict';

/** For each run move beyond one step and a turn. */
const FOR_LENGTH = 0.0125;
/** For each single move beyond so many, since one run move may take a dozen. */
const [FOR_SINGLE_MOVES, FEW_MOVES] = [0.005, 8];
const FOR_NO_PLAIN_GAIN = 0.025;
/** The method would have chosen as the player did. */
const FOR_A_LOWER_COUNT = 0.075;

/** The terms that a player sees at a glance. */
const PLAIN_TERMS = ['first-gap', 'gaps', 'sure-turns', 'suit-joins'];

function forItsGain({ end, steps }: Offer, played: Position): number {
  const aimsOn = (table: Position): number => 2 * table.collected.length + turningColumns(table).length;
  if (aimsOn(end) !== aimsOn(played)) return aimsOn(end) > aimsOn(played) ? 0 : FOR_A_LOWER_COUNT;
  const { count, dealCount } = methodFor(end.rules);
  const whole = deals(movesIn(steps)) ? dealCount : count;
  const leadBy = (weights: Weights): number => countOf(end, weights) - countOf(played, weights);
  if (leadBy(whole) < 0) return FOR_A_LOWER_COUNT;
  const plain = Object.fromEntries(Object.entries(whole).filter(([term]) => PLAIN_TERMS.includes(term)));
  return leadBy(plain) > 0 ? 0 : FOR_NO_PLAIN_GAIN;
}

const avoids = ({ end }: Offer, played: Position, { join, cost }: Trap): boolean =>
  isMarked(cost) &&
  turningColumns(end).join() === turningColumns(played).join() &&
  !joinsOf(end).some((kept) => sameJoin(kept, join));

/** `played` is the table that the player's line left, with these traps on it. */
export function leastGainFor(offer: Offer, played: Position, traps: readonly Trap[], sight: Sight): number {
  if (offer.isSolution || isSmall(played) || traps.some((trap) => avoids(offer, played, trap)))
    return THRESHOLDS.inaccuracy;
  const length =
    FOR_LENGTH * Math.max(0, offer.runMoves - sight - 1) +
    FOR_SINGLE_MOVES * Math.max(0, movesIn(offer.steps).length - FEW_MOVES);
  return THRESHOLDS.inaccuracy + length + forItsGain(offer, played);
}
