// Beam searches, a stretch at a time. The fair search proposes stretches, the true cards are shown after each, and the
// tables that the network likes best go on. Each row is dealt only when the beam has turned all that it can.
import { spellOut, standingSet } from '../engine/plan/line';
import { shorten } from '../engine/plan/shorten';
import { isClear, type RunMove } from '../engine/search/coded-table';
import { type Searcher, shippedSearcher } from '../engine/search/searcher';
import { advance, type World, worldOf } from '../engine/search/world';
import type { Move } from '../rules/move';
import { preview } from '../rules/play';
import { isSmall, mapCovered, type Position } from '../rules/position';
import type { SearchResult } from './complete';

/** One stretch of a line, and the table once its true cards have shown. */
interface BeamLink {
  readonly world: World;
  readonly runMoves: readonly RunMove[];
  readonly deals: boolean;
  readonly previous?: BeamLink;
}

interface ValuedLink extends BeamLink {
  readonly value: number;
}

interface Beam {
  /** Tables kept after each turn. Twice as many are kept after a deal. */
  readonly width: number;
  /** Evaluations spent on each. */
  readonly budget: number;
}

const FIRST_BEAM: Beam = { width: 4, budget: 250 };
const WIDEST = 8192;
const BUDGET_GROWTH = 50;
/** A search with no card in sight may spend this many times its budget. */
const LIMIT_FACTOR = 8;
/** Offers tried from one table: for each column's turn, and for a deal. */
const TURNS_TRIED = 2;
const DEALS_TRIED = 6;
/** What a table loses, in log-odds, as the better ones with the same cards turned grow e times as many. */
const CROWDING = 1;

/** A hash that ignores where the columns with no hidden card stand, which keeps the beam varied. */
function hashOf({ hidden, up, stock }: World): number {
  let sum = stock;
  for (let column = 0; column < up.length; column++) {
    let hash = hidden[column] > 0 ? hidden[column] * 16 + column : 7;
    for (const code of up[column]) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + code + 1;
    sum += Math.imul(hash ^ (hash >>> 13), 0x297a2d39) >>> 0;
  }
  return sum;
}

/** The best tables, but for crowding. Without that, a beam fills with small variations on one way of turning cards. */
function bestOf(links: readonly ValuedLink[], most: number): ValuedLink[] {
  const crowds = new Map<string, number>();
  const ranked = links
    .toSorted((a, b) => b.value - a.value)
    .map((link) => {
      const turned = link.world.hidden.join();
      const crowd = (crowds.get(turned) ?? 0) + 1;
      crowds.set(turned, crowd);
      return { link, score: link.value - CROWDING * Math.log(crowd) };
    });
  return ranked
    .sort((a, b) => b.score - a.score)
    .slice(0, most)
    .map(({ link }) => link);
}

function linksAfter(searcher: Searcher, previous: BeamLink, budget: number): BeamLink[] {
  searcher.search(previous.world, { budget, limit: budget * LIMIT_FACTOR });
  return searcher
    .bestOffers(TURNS_TRIED, DEALS_TRIED)
    .filter(({ stop }) => stop.kind !== 'none')
    .map(({ node, stop }) => {
      const runMoves = searcher.runMovesTo(node);
      const deals = stop.kind === 'deal';
      return { world: advance(previous.world, runMoves, deals), runMoves, deals, previous };
    });
}

/** Yields the last link of each win, and `undefined` after each search, so that the caller can watch the clock. */
function* beamSearch(searcher: Searcher, start: World, { width, budget }: Beam): Generator<BeamLink | undefined> {
  const met = new Set<number>();
  let dealt: ValuedLink[] = [{ world: start, value: 0, runMoves: [], deals: false }];
  while (dealt.length > 0) {
    let frontier = dealt;
    dealt = [];
    while (frontier.length > 0) {
      const turned: ValuedLink[] = [];
      for (const previous of frontier) {
        for (const link of linksAfter(searcher, previous, budget)) {
          const hash = hashOf(link.world);
          if (isClear(link.world)) yield link;
          else if (!met.has(hash)) {
            met.add(hash);
            const kept = link.deals ? dealt : turned;
            kept.push({ ...link, value: searcher.value(link.world, 'move') });
          }
        }
        yield undefined;
      }
      frontier = bestOf(turned, width);
      dealt = bestOf(dealt, width * 2);
    }
  }
}

/** The single moves of the line that ends in this link. They stop short where the rules cannot follow it. */
function movesTo(start: Position, last: BeamLink): Move[] {
  const links: BeamLink[] = [];
  for (let link: BeamLink | undefined = last; link; link = link.previous) links.unshift(link);
  const moves: Move[] = [];
  let position = mapCovered(start, (piece) => ({ ...piece, seen: true }));
  for (const { runMoves, deals } of links) {
    const line = spellOut(position, runMoves, deals, () => false);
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

/** Ever wider beams, one search at a time. They never prove a loss. */
export function* wideningBeams(start: Position): Generator<SearchResult, SearchResult> {
  const searcher = shippedSearcher();
  for (
    let beam = FIRST_BEAM;
    beam.width <= WIDEST;
    beam = { width: beam.width * 2, budget: beam.budget + BUDGET_GROWTH }
  ) {
    searcher.setRules(start.rules, { plainOnly: isSmall(start) });
    for (const last of beamSearch(searcher, worldOf(start), beam))
      yield last ? { kind: 'win', moves: movesTo(start, last) } : { kind: 'nothing-yet' };
  }
  return { kind: 'spent' };
}
