import type { Move } from '../rules/move';
import { endsPlan, preview, type MoveResult } from '../rules/play';
import { coveredPieces, isSmall, isStranded, isWon, type Position, tableKey } from '../rules/position';
import { chanceOf, LOST, WON, type Worth } from './chance';
import { type Budget, searchOn } from './effort';
import { besidePlan } from './forecast';
import { emptyLine, type Line, shorten, spellOut, standingSet } from './line';
import { type Lookahead, lookAhead, type Option } from './lookahead';
import { Mode, type Searcher, Stop } from './searcher';
import { tableOf } from './table';

export interface Plan extends Worth {
  /** Empty when none was found. */
  readonly moves: readonly Move[];
}

export interface Effort extends Budget {
  readonly lookahead?: Lookahead & {
    /** How many plans to compare, and how near the best they must be, in log-odds. */
    readonly options: number;
    readonly window: number;
    /** Only in games of this many packs. */
    readonly packs?: number;
  };
}

export type Level = 'quick' | 'deep';

export const LEVELS: Record<Level, Effort> = {
  // A one-pack search soon runs out of tables, which leaves time to look ahead.
  quick: {
    budget: 3000,
    retries: 2,
    limit: 120_000,
    lookahead: { options: 4, window: 0.3, guesses: 20, budget: 100, packs: 1 },
  },
  deep: {
    budget: 25_000,
    retries: 2,
    limit: 480_000,
    lookahead: { options: 8, window: 0.35, guesses: 26, rowGuesses: 65, budget: 500 },
  },
};

/** Lines tried through cards that were seen before an undo. */
const REMEMBERED_LINES = 5;
/** A line with no card to show after it is worth this much less, in log-odds, than its table looks. */
const DOUBT = 1;
/** Above this win chance, more care could change no verdict. */
const ALL_BUT_WON = 0.98;

/** Finds plans on a position whose unseen cards are `??`. */
export class Planner {
  private readonly searcher: Searcher;
  private readonly effort: Effort;

  constructor(searcher: Searcher, effort: Effort) {
    this.searcher = searcher;
    this.effort = effort;
  }

  /** Up to `most` plans that end on different tables, best first. There is always one, if only with no moves. */
  plans(position: Position, most: number): Plan[] {
    if (isWon(position)) return [{ moves: [], ...this.worth(position, WON) }];
    const set = standingSet(position);
    if (set && !isStranded(preview(position, set).position)) return [{ ...this.after(position, set), moves: [set] }];

    const remembers = coveredPieces(position).some((piece) => piece.seen);
    const wanted = remembers ? REMEMBERED_LINES : most;
    const plans: Plan[] = [];
    const ends = new Set<string>();
    for (const option of this.options(position, remembers)) {
      const line = spellOut(position, option.leaps, option.stop === Stop.deal);
      if (!line || line.moves.length === 0 || (line.end.sets.length > 0 && isStranded(line.end.position))) continue;
      const end = `${tableKey(line.end.position)} ${line.end.fresh}`;
      if (ends.has(end)) continue;
      ends.add(end);
      if (plans.push(this.finish(position, shorten(position, line), option)) === wanted) break;
    }
    if (remembers) plans.sort((a, b) => (b.chance ?? b.value) - (a.chance ?? a.value));
    const found = plans.filter((plan) => plan.moves.length > 0).slice(0, most);
    return found.length > 0 ? found : [{ moves: [], ...this.worth(position, LOST) }];
  }

  /** What a legal move is worth, with the best play after it. */
  after(position: Position, move: Move): Worth {
    const step = preview(position, move);
    if (!step.fresh) return this.plans(step.position, 1)[0];
    this.use(position);
    const table = tableOf(step.position);
    const waits = step.position.stock === position.stock && move.kind === 'deal';
    return this.worth(
      step.position,
      waits ? this.searcher.value(table, Mode.deal) : this.searcher.settle(table, this.effort.budget >> 1),
    );
  }

  /** The same, with more care, for a move that is to be compared with a plan from the same position. */
  against(position: Position, move: Move, plan: Plan): Worth {
    const rough = this.after(position, move);
    if (Math.min(rough.chance ?? 1, plan.chance ?? 1) > ALL_BUT_WON) return rough;
    return besidePlan(this.searcher, position, move, plan, this.effort.budget) ?? rough;
  }

  private use(position: Position): void {
    this.searcher.setRules(position.rules, isSmall(position) ? Infinity : 0);
  }

  private worth(position: Position, value: number): Worth {
    return { value, chance: chanceOf(position, value) };
  }

  private options(position: Position, remembers: boolean): Option[] {
    const { searcher } = this;
    const { packs } = position.rules;
    const lookahead = (this.effort.lookahead?.packs ?? packs) === packs ? this.effort.lookahead : undefined;
    const table = tableOf(position);
    const small = isSmall(position);
    this.use(position);
    const [first, budget] = searchOn(searcher, table, this.effort, small);
    const stuck = first.stop > Stop.win && searcher.exhausted && !small;
    const best = stuck ? searcher.search(table, budget, this.effort.limit, true) : first;
    if (best.stop === Stop.tidy && !small) return [];
    const value = best.stop !== Stop.set || small ? undefined : searcher.exhausted ? LOST : best.value - DOUBT;

    const offers = searcher.bestOffers(lookahead ? 4 : 2, lookahead ? 8 : 3);
    const options = offers.map((offer) => ({
      stop: offer.stop,
      value: value ?? offer.value,
      leaps: searcher.leapsTo(offer.node),
    }));
    // The best of each way to stop comes before the second best of any, since those are the plans that really differ.
    const ways = options.filter((option, index) => options.findIndex(({ stop }) => stop === option.stop) === index);
    const ranked = [...ways, ...options.filter((option) => !ways.includes(option))];
    if (!lookahead || small || remembers || best.stop > Stop.deal) return ranked;
    const close = ranked.filter((option) => option.value > best.value - lookahead.window).slice(0, lookahead.options);
    const [winner] = lookAhead(searcher, position, close, lookahead);
    return [{ ...winner, value: best.value }, ...ranked.filter((option) => option !== winner)];
  }

  /** A line that shows only remembered cards has not ended the stretch: it goes on, now knowing what they are. */
  private finish(start: Position, first: Line, option: Option): Plan {
    if (endsPlan(first.end) || option.stop > Stop.deal)
      return { moves: first.moves, ...this.worth(start, option.value) };
    const brief = new Planner(this.searcher, { budget: this.effort.budget >> 2, limit: this.effort.limit >> 3 });
    const moves = [...first.moves];
    let end: MoveResult = first.end;
    let worth = this.worth(end.position, WON);
    while (!endsPlan(end) && !isWon(end.position)) {
      const { position } = end;
      const set = standingSet(position);
      if (set && !isStranded(preview(position, set).position))
        return { ...brief.after(position, set), moves: [...moves, set] };
      const [next] = brief.options(position, true) as (Option | undefined)[];
      const line = (next && spellOut(position, next.leaps, next.stop === Stop.deal)) ?? emptyLine(position);
      if (!next || line.moves.length === 0 || (line.end.sets.length > 0 && isStranded(line.end.position))) {
        return isSmall(start)
          ? { moves, ...this.worth(start, option.value - DOUBT) }
          : { moves: [], ...this.worth(start, LOST) };
      }
      moves.push(...shorten(position, line).moves);
      worth = this.worth(position, next.value);
      end = line.end;
    }
    return { moves, ...worth };
  }
}
