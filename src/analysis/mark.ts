// Finds a decision's mark: the last table from which a line within sight still wins back the most, and that line.
import { sum } from '../base/numbers';
import type { Worth } from '../engine/chance';
import { intentsOf, replay } from '../engine/plan/intents';
import type { Sight } from '../method/method';
import type { BareStep } from '../method/steps';
import { endKey, type MovesFrom } from '../rules/line';
import type { Move } from '../rules/move';
import { endsPlan, movesIn, previewAll, tablesOf } from '../rules/play';
import { type Position, tableKey } from '../rules/position';
import { runMoveCount } from '../rules/run-move-count';
import { runMovesOf } from '../rules/run-moves';
import { type Decision, scoreOf } from './decision';
import { deals, Fork, type Offer, QUICK_ERROR } from './fork';
import { trapsIn } from './traps';
import { A_POINT, isMarked } from './verdict';

/** Of a longer decision only the last tables are looked at, so that endless shuffling stays cheap to judge. */
const MOST_TABLES = 24;
/** So many lines may turn out to earn a mark themselves before the decision is left with none. */
const MOST_REFUSED = 3;

export interface Standard {
  readonly sight: Sight;
  /** No move before this place in the decision is marked. */
  readonly from?: number;
  /** A line from there that the player was asked to find. It counts, whatever sight it needs. */
  readonly solution?: readonly Move[];
}

export interface Mark {
  /** The marked move's place in the decision. */
  readonly index: number;
  /** The line to learn, from the table before that move. */
  readonly steps: readonly BareStep[];
  readonly worth: Worth;
  readonly sight: Sight;
  /** What it wins back. */
  readonly gain: number;
}

/** The places in a line at which a run move begins. */
function placesIn(start: Position, moves: readonly Move[]): number[] {
  const lengths = runMovesOf(start, moves).map((runMove) => runMove.moves.length);
  return lengths.map((_, at) => sum(lengths.slice(0, at)));
}

function forksAlong(decision: Decision, played: readonly Move[], { sight, from = 0 }: Standard): Fork[] {
  const places = placesIn(previewAll(decision.start, played.slice(0, from)).position, played.slice(from));
  return places
    .filter((_, at) => at === 0 || at >= places.length - MOST_TABLES)
    .map((place) => new Fork(decision, played.slice(0, from + place), sight));
}

/** A line that only takes back or finishes the run move before it would put the blame on the wrong move. */
const standsAlone = ({ start }: Decision, { fork: { before }, steps }: Offer): boolean =>
  placesIn(start, [...before, ...movesIn(steps)]).includes(before.length);

/** What is left of a line on a later table of the player's: its end, if it passes through that table, or else all of it. */
function restOf(line: MovesFrom, { table }: Fork): Move[] {
  const passed = tablesOf(line).findLastIndex((each) => tableKey(each) === tableKey(table));
  const rest = replay(table, intentsOf(line.start, line.moves).slice(Math.max(0, passed)));
  return rest && endsPlan(rest.end) ? rest.moves : [];
}

/** The lines that only leave out a costly trap which is still to come. */
const withoutTraps = (decision: Decision, played: readonly Move[], fork: Fork): Offer[] =>
  trapsIn(decision, played, fork.before.length)
    .filter(({ cost }) => isMarked(cost))
    .flatMap(({ without }) => fork.offerOf({ moves: restOf({ start: decision.start, moves: without }, fork) }) ?? []);

/** For each table, its lines that are better than the player's, best first. */
function choicesAlong(
  decision: Decision,
  played: readonly Move[],
  score: number,
  forks: readonly Fork[],
  mayOffer: (offer: Offer) => boolean,
  solved?: Offer,
): Offer[][] {
  const choices: Offer[][] = [];
  let least = score + A_POINT;
  for (const fork of forks) {
    const promise = scoreOf(decision.rescaled(decision.planAfter(fork.before)));
    const offers = [
      ...(solved?.fork === fork ? [solved] : []),
      ...withoutTraps(decision, played, fork),
      ...(promise >= least ? fork.offers(deals(played), least) : []),
    ]
      .filter((offer) => offer.score > score + A_POINT && (offer.isSolution || standsAlone(decision, offer)))
      .filter(mayOffer)
      .sort((a, b) => b.score - a.score);
    choices.push(offers);
    // The search for a trap is dear, so it is made only where its answer counts.
    const leader = offers.find((offer) => offer.score - QUICK_ERROR > least + A_POINT && fork.isClean(offer));
    if (leader) least = leader.score - QUICK_ERROR;
  }
  return choices;
}

function sizeOf({ fork, steps, isSolution }: Offer): number {
  const moves = movesIn(steps);
  return isSolution ? 0 : runMoveCount({ start: fork.table, moves }) * 100 + moves.length;
}

/** The line to offer in place of one that has this score, if any wins back enough. */
function offerAlong(
  decision: Decision,
  played: readonly Move[],
  score: number,
  standard: Standard,
  mayOffer: (offer: Offer) => boolean = () => true,
): Offer | undefined {
  if (played.length === 0 || !isMarked(scoreOf(decision.opening) - score)) return undefined;
  const forks = forksAlong(decision, played, standard);
  const solved = forks.at(0)?.offerOf({ moves: standard.solution ?? [], isSolution: true });
  // A player who did as the hint would have is not blamed.
  const mayBlame = ({ fork, isSolution }: Offer): boolean =>
    isSolution || !decision.endsAsHinted(played, fork.before.length);
  const choices = choicesAlong(decision, played, score, forks, mayOffer, solved).map((offers) =>
    offers.filter(mayBlame),
  );
  const best = choices
    .flat()
    .sort((a, b) => b.score - a.score)
    .find((offer) => isMarked(offer.score - score) && offer.fork.isClean(offer));
  if (!best) return undefined;
  const isEnough = (offer: Offer): boolean =>
    offer.score >= best.score - A_POINT &&
    isMarked(offer.score - score) &&
    mayOffer(offer) &&
    offer.fork.isClean(offer);
  const offers = choices.findLast((each) => each.some(isEnough)) ?? [];
  const simplest = offers.toSorted((a, b) => sizeOf(a) - sizeOf(b)).find(isEnough);
  if (!simplest) return undefined;

  let offer = simplest.fork.pared(simplest, isEnough);
  for (const fork of forks.slice(forks.indexOf(simplest.fork) + 1)) {
    const later = fork.offerOf({
      moves: restOf({ start: offer.fork.table, moves: movesIn(offer.steps) }, fork),
      isSolution: offer.isSolution,
    });
    if (later && isEnough(later) && mayBlame(later)) offer = fork.pared(later, isEnough);
  }
  return offer;
}

const wholeLineOf = ({ fork, steps }: Offer): Move[] => [...fork.before, ...movesIn(steps)];

/** The offer, mended wherever it would earn a mark itself. Undefined if that makes it too long to offer. */
function unmarked(decision: Decision, offer: Offer, sight: Sight): Offer | undefined {
  const { fork, score, isSolution } = offer;
  const from = fork.before.length;
  const better = !isSolution && offerAlong(decision, wholeLineOf(offer), score, { sight, from });
  if (!better) return offer;
  const mended = fork.offerOf({ moves: wholeLineOf(better).slice(from) });
  return mended && fork.isClean(mended) ? unmarked(decision, mended, sight) : undefined;
}

/** `end` is what the played line is worth. */
export function markIn(decision: Decision, played: readonly Move[], end: Worth, standard: Standard): Mark | undefined {
  const { sight } = standard;
  const score = scoreOf(end);
  const endOf = (offer: Offer): string => endKey({ start: decision.start, moves: wholeLineOf(offer) });
  const refused: string[] = [];
  while (refused.length < MOST_REFUSED) {
    const found = offerAlong(decision, played, score, standard, (offer) => !refused.includes(endOf(offer)));
    if (!found) break;
    const offer = unmarked(decision, found, sight);
    if (offer) {
      const { fork, steps, worth } = offer;
      return { index: fork.before.length, steps, worth, sight, gain: offer.score - score };
    }
    refused.push(endOf(found));
  }
  return undefined;
}
