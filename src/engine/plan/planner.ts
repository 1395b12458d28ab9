// Turns the search's proposals into plans of legal single moves, on a position whose unseen cards are `??`.
import type { Move } from '../../rules/move';
import { endsPlan, preview, previewAll } from '../../rules/play';
import { isSmall, isStranded, isWon, type Position, tableKey } from '../../rules/position';
import { LOST, meritOf, WON, type Worth, worthOf } from '../chance';
import { codedTableOf } from '../search/coded-table';
import type { Searcher } from '../search/searcher';
import { showsCard } from '../search/stop';
import { besidePlan } from './forecast';
import type { Strength } from './levels';
import { type SpeltLine, spellOut, standingSet } from './line';
import type { Proposal } from './lookahead';
import { type Plan, planOf, type ValuedLine } from './plan';
import { bestProposals, NO_CARD_PENALTY, prepare, remembersCards } from './proposals';
import { plainest } from './shorten';

/** Lines tried through cards that were seen before an undo. */
const REMEMBERED_LINES = 5;
/** Above this win chance, more care could change no verdict. */
const ALL_BUT_WON = 0.98;

const noPlan = (position: Position, value: number): Plan => planOf(position, [], worthOf(position, value));

/** The move that collects a standing set, unless that would leave too few cards to deal on. */
function safeCollect(position: Position): Move | undefined {
  const set = standingSet(position);
  return set && !isStranded(preview(position, set).position) ? set : undefined;
}

function playableLine(position: Position, { runMoves, stop }: Proposal): SpeltLine | undefined {
  const line = spellOut(position, runMoves, stop.kind === 'deal');
  if (!line || line.moves.length === 0) return undefined;
  const strands = line.end.sets.length > 0 && isStranded(line.end.position);
  return strands ? undefined : plainest(position, line);
}

export class Planner {
  private readonly searcher: Searcher;
  private readonly strength: Strength;

  constructor(searcher: Searcher, strength: Strength) {
    this.searcher = searcher;
    this.strength = strength;
  }

  /** Up to `most` plans that end on different tables, best first. There is always one, if only with no moves. */
  plans(position: Position, most: number): Plan[] {
    if (isWon(position)) return [noPlan(position, WON)];
    const collect = safeCollect(position);
    if (collect) return [planOf(position, [collect], this.after(position, [collect]))];

    // The search does not know a remembered card, so it may have ranked the lines that show one wrongly.
    const remembers = remembersCards(position);
    const proposals = bestProposals(this.searcher, position, this.strength);
    const plans = this.spelledOut(position, proposals, remembers ? REMEMBERED_LINES : most);
    if (remembers) plans.sort((a, b) => meritOf(b) - meritOf(a));
    const found = plans.filter((plan) => plan.moves.length > 0).slice(0, most);
    return found.length > 0 ? found : [noPlan(position, LOST)];
  }

  /** What a line of one move or more is worth, with the best play after it. */
  after(position: Position, moves: readonly Move[]): Worth {
    const { position: next, fresh, shown } = previewAll(position, moves);
    if (!fresh) return this.plans(next, 1)[0];
    prepare(this.searcher, position);
    const table = codedTableOf(next);
    const rowIsStillToShow = moves.at(-1)?.kind === 'deal' && shown.length === 0;
    if (rowIsStillToShow) return worthOf(next, this.searcher.value(table, 'deal'));
    return worthOf(next, this.searcher.valueBeforeTurn(table, Math.floor(this.strength.budget / 2)));
  }

  /** The same, with more care, for a line that is to be compared with a plan from the same position. */
  against(position: Position, moves: readonly Move[], plan: ValuedLine): Worth {
    const rough = this.after(position, moves);
    if (Math.min(rough.chance ?? 1, plan.chance ?? 1) > ALL_BUT_WON) return rough;
    return besidePlan(this.searcher, position, moves, plan, this.strength) ?? rough;
  }

  /** Plans from the first `most` proposals that can be played and that end on different tables. */
  private spelledOut(position: Position, proposals: readonly Proposal[], most: number): Plan[] {
    const plansByEnd = new Map<string, Plan>();
    for (const proposal of proposals) {
      if (plansByEnd.size === most) break;
      const line = playableLine(position, proposal);
      if (!line) continue;
      const end = `${tableKey(line.end.position)} ${line.end.fresh}`;
      if (!plansByEnd.has(end)) plansByEnd.set(end, this.finished(position, line, proposal));
    }
    return [...plansByEnd.values()];
  }

  /** A line that shows only remembered cards has not ended the stretch, so it goes on from the table with them showing. */
  private finished(start: Position, first: SpeltLine, { stop, value }: Proposal): Plan {
    if (endsPlan(first.end) || !showsCard(stop)) return planOf(start, first.moves, worthOf(start, value));
    const briefly = { budget: Math.floor(this.strength.budget / 4), limit: Math.floor(this.strength.limit / 8) };
    const moves = [...first.moves];
    let { end } = first;
    let worth = worthOf(end.position, WON);
    while (!endsPlan(end) && !isWon(end.position)) {
      const { position } = end;
      const collect = safeCollect(position);
      if (collect)
        return planOf(start, [...moves, collect], new Planner(this.searcher, briefly).after(position, [collect]));
      const next = bestProposals(this.searcher, position, briefly).at(0);
      const line = next && playableLine(position, next);
      if (!line)
        return isSmall(start) ? planOf(start, moves, worthOf(start, value - NO_CARD_PENALTY)) : noPlan(start, LOST);
      moves.push(...line.moves);
      worth = worthOf(position, next.value);
      end = line.end;
    }
    return planOf(start, moves, worth);
  }
}
