import { type Move, sameMove } from '../rules/move';
import { preview } from '../rules/play';
import type { Position } from '../rules/position';
import { imagine, type Sight, sightOf, type View } from '../rules/view';
import { type Effort, type Level, LEVELS, type Plan, Planner, type Worth } from './planner';
import type { Searcher } from './searcher';
import { shippedSearcher } from './shipped';

const KEPT_ANSWERS = 2000;
const CANDIDATES = 6;

/** What is left of a plan after a move; undefined if the move finishes the plan or leaves it. */
export const restOf = (plan: Plan, move: Move): Plan | undefined =>
  plan.moves.length > 1 && sameMove(plan.moves[0], move) ? { ...plan, moves: plan.moves.slice(1) } : undefined;

/** The fair engine. It is given only what the player knows, and the same view always gets the same answer. */
export class Adviser {
  private readonly planner: Planner;
  private readonly answers = new Map<string, Plan[]>();

  constructor(effort: Effort, searcher: Searcher = shippedSearcher()) {
    this.planner = new Planner(searcher, effort);
  }

  private plansAt(position: Position, most: number): Plan[] {
    const key = most + JSON.stringify(sightOf(position));
    const plans = this.answers.get(key) ?? this.planner.plans(position, most);
    if (this.answers.size >= KEPT_ANSWERS) this.answers.clear();
    this.answers.set(key, plans);
    return plans;
  }

  /**
   * Walks the stretch, keeping to one plan for as long as the player does and planning afresh only where they leave
   * it. So one who plays only the first move of each hint plays a whole plan, and cannot loop.
   */
  private follow({ start, moves }: View, most: number): { position: Position; plan: Plan } {
    let position = imagine(start);
    let plan: Plan | undefined;
    for (const move of moves) {
      plan = restOf(plan ?? this.plansAt(position, 1)[0], move);
      position = preview(position, move).position;
    }
    return { position, plan: plan ?? this.plansAt(position, most)[0] };
  }

  plan(view: View): Plan {
    return this.follow(view, 1).plan;
  }

  /** The plan, then others that end elsewhere. None is rated above the first. */
  candidates(view: View): Plan[] {
    const { position, plan } = this.follow(view, CANDIDATES);
    const others = this.plansAt(position, CANDIDATES).filter((other) => other !== plan && other.moves.length > 0);
    const capped = others.map((other) =>
      (other.chance ?? other.value) > (plan.chance ?? plan.value) ? { ...plan, moves: other.moves } : other,
    );
    return [plan, ...capped];
  }

  /** The plan for a stretch that starts here. */
  planFrom(sight: Sight): Plan {
    return this.plan({ start: sight, moves: [] });
  }

  /** What a legal move is worth, with the best play after it. */
  after(sight: Sight, move: Move): Worth {
    return this.planner.after(imagine(sight), move);
  }
}

const advisers = new Map<Level, Adviser>();

export function adviserFor(level: Level): Adviser {
  const adviser = advisers.get(level) ?? new Adviser(LEVELS[level]);
  advisers.set(level, adviser);
  return adviser;
}
