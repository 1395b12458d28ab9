// The one judge of what a line is worth. A decision is the moves from one new card or set to the next. Within it a line's
// value depends only on the table that it ends on, so it is the same in a review, a retry, a puzzle and a hint.
import type { Adviser, CurrentPlan } from '../engine/adviser';
import { LOST, WON, type Worth } from '../engine/chance';
import { wayBack } from '../engine/plan/line';
import type { Plan } from '../engine/plan/plan';
import { cutAfter, type Stretch } from '../game/stretch';
import { type GameNode, movesOf } from '../game/tree';
import { endKey } from '../rules/line';
import { type Move, moveText } from '../rules/move';
import { endsPlan, preview, previewAll } from '../rules/play';
import type { Position } from '../rules/position';
import { blind, knownTableOf } from '../rules/view';

/** In an even game, log-odds move this many times as fast as the win chance. */
const EVEN_GAME_SLOPE = 4;
/** A quick look errs on the hard side, so where it finds a loss of less than this, a careful one would change nothing. */
const TOO_LITTLE_TO_CHECK = 0.01;

/** The win chance, or on a small board, which has none, the plain score on the same scale. */
export const scoreOf = ({ chance, value }: Worth): number => chance ?? value / EVEN_GAME_SLOPE;

const combined =
  (choose: (a: number, b: number) => number) =>
  (a: Worth, b: Worth): Worth => ({
    value: choose(a.value, b.value),
    chance: a.chance === null || b.chance === null ? null : choose(a.chance, b.chance),
  });
export const [higher, lower] = [combined(Math.max), combined(Math.min)];

/** A table within a decision, and those that have been reached from it, by the text of the move. */
interface Reached extends CurrentPlan {
  readonly position: Position;
  readonly next: Map<string, Reached>;
}

export class Decision {
  readonly adviser: Adviser;
  /** Its first table, with the unseen cards wiped. */
  readonly start: Position;
  readonly plan: Plan;
  /** The game's worth at the start, which no line exceeds. After a set it is carried over, since no card has shown. */
  opening: Worth;
  private readonly planKey: string;
  private readonly first: Reached;
  private readonly estimates = new Map<string, Worth>();
  private readonly quickEstimates = new Map<string, Worth>();

  constructor(adviser: Adviser, start: Position) {
    this.adviser = adviser;
    this.start = blind(start);
    this.plan = adviser.planFrom(knownTableOf(start));
    this.opening = this.plan;
    this.first = { plan: this.plan, departures: 0, position: this.start, next: new Map() };
    this.planKey = endKey({ start: this.start, moves: this.plan.moves });
  }

  /** One of the engine's figures, on the game's scale: its own plan is worth the whole of `opening`. */
  rescaled({ value, chance }: Worth): Worth {
    const { opening, plan } = this;
    const factor = plan.chance && opening.chance ? Math.max(1, opening.chance / plan.chance) : 1;
    return lower(opening, {
      value: value + Math.max(0, opening.value - plan.value),
      chance: chance && chance * factor,
    });
  }

  /** The network's view, with little search. It serves to choose the lines that deserve `estimate`. */
  quickEstimate(moves: readonly Move[], key = endKey({ start: this.start, moves })): Worth {
    const worth = this.quickEstimates.get(key) ?? this.adviser.after(knownTableOf(this.start), moves);
    this.quickEstimates.set(key, worth);
    return worth;
  }

  /** What the engine makes of a line, before any new card shows. An unfinished line is worth its best sequel. */
  estimate(moves: readonly Move[]): Worth {
    const { adviser, start, plan } = this;
    const end = previewAll(start, moves);
    if (!endsPlan(end)) return this.planAfter(moves);
    if (!end.fresh) return adviser.planFrom(knownTableOf(end.position));
    const key = endKey({ start, moves });
    if (key === this.planKey) return plan;
    const quick = this.quickEstimate(moves, key);
    if ((plan.chance ?? 0) - (quick.chance ?? 0) < TOO_LITTLE_TO_CHECK) return quick;
    const worth = this.estimates.get(key) ?? adviser.against(knownTableOf(start), moves, plan);
    this.estimates.set(key, worth);
    return worth;
  }

  /** The engine's plan, as a hint would give it, before each of some moves that show no card, and after the last. */
  plansAlong(moves: readonly Move[]): Plan[] {
    let reached = this.first;
    const later = moves.map((move) => {
      const next = reached.next.get(moveText(move)) ?? this.reachedBy(move, reached);
      reached.next.set(moveText(move), next);
      reached = next;
      return next.plan;
    });
    return [this.plan, ...later];
  }

  private reachedBy(move: Move, from: Reached): Reached {
    const result = preview(from.position, move);
    const { position } = result;
    const current = this.adviser.onward(from, move, knownTableOf(position), wayBack(move, result));
    return { ...current, position, next: new Map() };
  }

  planAfter(moves: readonly Move[]): Plan {
    return this.plansAlong(moves)[moves.length];
  }

  /** Whether a line ends where the hint at this place in it would have led. */
  endsAsHinted(moves: readonly Move[], index: number): boolean {
    const { start } = this;
    const before = moves.slice(0, index);
    return endKey({ start, moves: [...before, ...this.planAfter(before).moves] }) === endKey({ start, moves });
  }

  /** The worth that the game has after this line. */
  worthOf(moves: readonly Move[]): Worth {
    const isPlan = moves.length > 0 && endKey({ start: this.start, moves }) === this.planKey;
    return isPlan ? this.opening : this.rescaled(this.estimate(moves));
  }
}

/** What the player made of a decision. */
export interface PlayedDecision {
  readonly decision: Decision;
  readonly nodes: readonly GameNode[];
  readonly moves: readonly Move[];
  readonly end: Worth;
}

/** The stretch must hold no undo. If it ends on a set, its last decision has no moves. */
export function decisionsIn(adviser: Adviser, stretch: Stretch): PlayedDecision[] {
  const parts = cutAfter(stretch, endsPlan)
    .filter(({ start, nodes }, at) => at === 0 || nodes.length > 0 || !start.fresh)
    .map(({ start, nodes }) => ({ decision: new Decision(adviser, start.position), nodes, moves: movesOf(nodes) }));
  // A table is worth at least as much as any that the player went on to reach from it.
  const reached = parts.map(({ decision, moves }) => decision.estimate(moves));
  for (let at = parts.length - 2; at >= 0; at--) reached[at] = higher(reached[at], reached[at + 1]);

  // The stretch itself may settle the forecast: a win that the player found was there all along, and so was a dead end
  // that the engine's own moves ran into.
  const { plan } = parts[0].decision;
  const keptToPlans = parts.every(
    ({ decision, moves }) => decision.worthOf(moves) === decision.opening || !moves.length,
  );
  const last = reached[reached.length - 1];
  let opening: Worth = reached[0].value >= WON || plan.moves.length === 0 ? higher(plan, reached[0]) : plan;
  if (last.value <= LOST && keptToPlans) opening = last;

  return parts.map((part, at) => {
    const { decision, moves } = part;
    decision.opening = opening;
    opening = moves.length > 0 ? higher(decision.worthOf(moves), decision.rescaled(reached[at])) : opening;
    return { ...part, end: opening };
  });
}
