// Asks the search for lines, and takes them out of its tree, which the next search will overwrite.
import { coveredPieces, isSmall, type Position } from '../../rules/position';
import { LOST } from '../chance';
import { codedTableOf } from '../search/coded-table';
import type { Offer, Searcher } from '../search/searcher';
import { type Stop, stopKey } from '../search/stop';
import type { Strength } from './levels';
import { isDeadEnd, lookAhead, type Lookahead, type Proposal } from './lookahead';

/** A line with no card to show after it is worth this much less, in log-odds, than its table looks. */
export const NO_CARD_PENALTY = 1;

/** With no more cards than this in the stock, a game is in its late part. It is the last row, or two short ones. */
const LATE_STOCK = 13;

/** How many offers are kept for each column's turn and for a deal, where no lookahead asks for more. */
const KEPT = { turns: 2, deals: 3 };

/** Some covered card was seen before an undo. */
export const remembersCards = (position: Position): boolean => coveredPieces(position).some(({ seen }) => seen);

/** The network has never seen a small board, so the plain score judges it. */
export function prepare(searcher: Searcher, position: Position): void {
  searcher.setRules(position.rules, { plainOnly: isSmall(position) });
}

/** Before it gives a table up, the search tries every split. On a small board it can afford to from the start. */
function bestOffer(searcher: Searcher, position: Position, strength: Strength): Offer {
  const table = codedTableOf(position);
  const small = isSmall(position);
  prepare(searcher, position);
  const best = searcher.search(table, strength, small);
  if (small || !isDeadEnd(searcher, best)) return best;
  return searcher.search(table, strength, true);
}

function proposalOf(searcher: Searcher, position: Position, { node, stop, value }: Offer): Proposal {
  const runMoves = searcher.runMovesTo(node);
  if (stop.kind !== 'set' || isSmall(position)) return { runMoves, stop, value };
  // No card was found beyond the set. If every table was tried, there is none.
  return { runMoves, stop, value: searcher.exhausted ? LOST : value - NO_CARD_PENALTY };
}

/** The best of each way to stop comes before the second best of any, since those are the ones that really differ. */
function variedFirst(proposals: readonly Proposal[]): Proposal[] {
  const stops = proposals.map(({ stop }) => stopKey(stop));
  const leaders = proposals.filter((_, index) => stops.indexOf(stops[index]) === index);
  return [...leaders, ...proposals.filter((proposal) => !leaders.includes(proposal))];
}

function lookaheadAt({ stock }: Position, { lookahead }: Strength, value: number): Lookahead | undefined {
  if (!lookahead || Math.abs(value) >= lookahead.decided) return undefined;
  return stock.length <= LATE_STOCK ? lookahead.late : lookahead.early;
}

const canCompare = ({ rowGuesses }: Lookahead, stop: Stop): boolean =>
  stop.kind === 'turn' || (stop.kind === 'deal' && rowGuesses !== undefined);

/** The lines worth considering, best first. There is none when the game cannot go on. */
export function bestProposals(searcher: Searcher, position: Position, strength: Strength): Proposal[] {
  const best = bestOffer(searcher, position, strength);
  const small = isSmall(position);
  if (best.stop.kind === 'none' && !small) return [];
  const lookahead = lookaheadAt(position, strength, best.value);
  const { turns, deals } = lookahead ? { turns: lookahead.perTurn, deals: 2 * lookahead.perTurn } : KEPT;
  const ranked = variedFirst(searcher.bestOffers(turns, deals).map((offer) => proposalOf(searcher, position, offer)));
  if (!lookahead || small || remembersCards(position) || !canCompare(lookahead, best.stop)) return ranked;

  const close = ranked
    .filter(({ stop, value }) => canCompare(lookahead, stop) && value > best.value - lookahead.window)
    .slice(0, lookahead.proposals);
  const winner = lookAhead(searcher, position, close, lookahead);
  // The table is worth what the search said, whichever line is played.
  return [{ ...winner, value: best.value }, ...ranked.filter((proposal) => proposal !== winner)];
}
