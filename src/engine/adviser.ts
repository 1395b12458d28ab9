import { type Move, sameMove } from '../rules/move';
import { preview } from '../rules/play';
import type { Position } from '../rules/position';
import type { Rules } from '../rules/variant';
import { imagine, type KnownTable, knownTableOf, type View } from '../rules/view';
import { meritOf, type Worth } from './chance';
import { type Level, LEVELS, type Strength } from './plan/levels';
import { speltLineOf, wayBack } from './plan/line';
import { type Plan, planOf, type ValuedLine } from './plan/plan';
import { Planner } from './plan/planner';
import { shorten } from './plan/shorten';
import { type Searcher, shippedSearcher } from './search/searcher';

const KEPT_ANSWERS = 2000;
const CANDIDATES = 6;

/** Each move off the plan calls for a new one. It gets reduced care, and the least after many in one stretch. */
type Care = 'extra' | 'full' | 'reduced' | 'least';
const DEPARTURES_FOR_LEAST_CARE = 10;

/** A new plan that is this far below the last, in win chance, is believed only after a search with extra care. */
const CLEAR_DROP = 0.02;
const EXTRA_BUDGET_FACTOR = 4;

/** The current plan, and how often the player has left a plan in this stretch. */
export interface CurrentPlan {
  readonly plan: Plan;
  readonly departures: number;
}

const careAfterDeparture = ({ plan, departures }: CurrentPlan): Care =>
  plan.moves.length === 0 || departures >= DEPARTURES_FOR_LEAST_CARE ? 'least' : 'reduced';

function strengthWith(care: Care, full: Strength): Strength {
  const { budget, fullStake = 0, limit } = full;
  if (care === 'extra') return { budget: budget * EXTRA_BUDGET_FACTOR, fullStake, limit };
  if (care === 'reduced') return { budget, fullStake: fullStake / 16, limit: Math.floor(limit / 8) };
  if (care === 'least') return { budget: Math.floor(budget / 2), limit: Math.floor(limit / 32) };
  return full;
}

/** The fair engine. It is given only what the player knows, and the same view always gets the same answer. */
export class Adviser {
  private readonly strength: Strength | ((rules: Rules) => Strength);
  private readonly searcher: Searcher;
  private readonly answers = new Map<string, Plan[]>();

  constructor(strength: Strength | ((rules: Rules) => Strength), searcher: Searcher = shippedSearcher()) {
    this.strength = strength;
    this.searcher = searcher;
  }

  private plannerFor({ rules }: Position, care: Care): Planner {
    const full = typeof this.strength === 'function' ? this.strength(rules) : this.strength;
    return new Planner(this.searcher, strengthWith(care, full));
  }

  private plansAt(position: Position, most: number, care: Care = 'full'): Plan[] {
    const key = `${most} ${care} ${JSON.stringify(knownTableOf(position))}`;
    const plans = this.answers.get(key) ?? this.plannerFor(position, care).plans(position, most);
    if (this.answers.size >= KEPT_ANSWERS) this.answers.clear();
    this.answers.set(key, plans);
    return plans;
  }

  /**
   * The current plan after a move that showed nothing new and led to `known`. It keeps to one plan for as long as the
   * player does, so one who plays only the first move of each hint plays a whole plan, and cannot loop. `back` is the
   * move that takes `move` back, if any.
   */
  onward(current: CurrentPlan, move: Move, known: KnownTable, back?: Move): CurrentPlan {
    const { plan, departures } = current;
    const position = imagine(known);
    const [expected, ...rest] = plan.moves;
    if (!expected || !sameMove(expected, move))
      return { plan: this.afterDeparture(current, position, back), departures: departures + 1 };
    if (rest.length > 0) return { plan: planOf(position, rest, plan), departures };
    return { plan: this.plansAt(position, 1)[0], departures: 0 };
  }

  /** A plan at the edge of the search's reach is missed from one move further off, but it may still be there. */
  private afterDeparture(current: CurrentPlan, position: Position, back?: Move): Plan {
    const last = current.plan;
    // A move that can be taken back opens no way that was not there before it.
    if (back && last.moves.length === 0) return planOf(position, [], last);
    const care = careAfterDeparture(current);
    const [found] = this.plansAt(position, 1, care);
    // Only a full search may say that the last plan has gone.
    const seemsGone = found.moves.length === 0 && last.moves.length > 0;
    const next = seemsGone ? this.plansAt(position, 1)[0] : found;
    const drop = (last.chance ?? 0) - (next.chance ?? 0);
    if (back && last.chance && (next.moves.length === 0 || drop >= CLEAR_DROP)) {
      const { moves } = shorten(position, speltLineOf(position, [back, ...last.moves]));
      return planOf(position, moves, last);
    }
    if (drop < CLEAR_DROP || seemsGone || care === 'least') return next;
    const [searchedAgain] = this.plansAt(position, 1, 'extra');
    return meritOf(searchedAgain) > meritOf(next) ? searchedAgain : next;
  }

  /** Goes through a stretch so far. If it has no move yet, one search gives both the plan and `most` candidates. */
  private follow({ start, moves }: View, most: number): { position: Position; plan: Plan } {
    let position = imagine(start);
    let current = { plan: this.plansAt(position, moves.length > 0 ? 1 : most)[0], departures: 0 };
    for (const move of moves) {
      const result = preview(position, move);
      position = result.position;
      current = this.onward(current, move, knownTableOf(position), wayBack(move, result));
    }
    return { position, plan: current.plan };
  }

  plan(view: View): Plan {
    return this.follow(view, 1).plan;
  }

  /** The plan, then others that end elsewhere. None is rated above the first. */
  candidates(view: View): Plan[] {
    const { position, plan } = this.follow(view, CANDIDATES);
    const others = this.plansAt(position, CANDIDATES).filter((other) => other !== plan && other.moves.length > 0);
    const capped = others.map((other) =>
      meritOf(other) > meritOf(plan) ? planOf(position, other.moves, plan) : other,
    );
    return [plan, ...capped];
  }

  /** The plan for a stretch that starts here. */
  planFrom(known: KnownTable): Plan {
    return this.plan({ start: known, moves: [] });
  }

  /** The same, from a far smaller search. */
  roughPlan(known: KnownTable): Plan {
    return this.plansAt(imagine(known), 1, 'least')[0];
  }

  /** Roughly what a line of one move or more is worth, with the best play after it. */
  after(known: KnownTable, moves: readonly Move[]): Worth {
    const position = imagine(known);
    return this.plannerFor(position, 'reduced').after(position, moves);
  }

  /** The same, with more care, for a line that is to be compared with a plan from the same table. */
  against(known: KnownTable, moves: readonly Move[], plan: ValuedLine): Worth {
    const position = imagine(known);
    return this.plannerFor(position, 'full').against(position, moves, plan);
  }
}

const advisers = new Map<Level, Adviser>();

export function adviserFor(level: Level): Adviser {
  const adviser = advisers.get(level) ?? new Adviser(LEVELS[level]);
  advisers.set(level, adviser);
  return adviser;
}
