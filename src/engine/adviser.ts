import { type Move, sameMove } from '../rules/move';
import { preview } from '../rules/play';
import type { Position } from '../rules/position';
import { imagine, type Sight, sightOf, type View } from '../rules/view';
import type { Worth } from './chance';
import { lineOf, shorten, wayBack } from './line';
import { type Effort, type Level, LEVELS, type Plan, Planner } from './planner';
import type { Searcher } from './searcher';
import { shippedSearcher } from './shipped';

const KEPT_ANSWERS = 2000;
const CANDIDATES = 6;

/** After this many moves off the plan in one stretch, planning gets cheaper, and then cheaper again. */
const STRAYS = [2, 10];

/** The plan in hand, and how often the player has left a plan in this stretch. */
export interface Course {
  readonly plan: Plan;
  readonly strays: number;
}

/** The fair engine. It is given only what the player knows, and the same view always gets the same answer. */
export class Adviser {
  /** At full effort, and then at each cheaper one. */
  private readonly planners: Planner[];
  private readonly answers = new Map<string, Plan[]>();

  constructor(effort: Effort, searcher: Searcher = shippedSearcher()) {
    const { budget, limit } = effort;
    const cheaper = [
      { budget, retries: 1, limit: limit >> 3 },
      { budget: budget >> 1, limit: limit >> 5 },
    ];
    this.planners = [effort, ...cheaper].map((each) => new Planner(searcher, each));
  }

  private plansAt(position: Position, most: number, tier = 0): Plan[] {
    const key = `${most} ${tier} ${JSON.stringify(sightOf(position))}`;
    const plans = this.answers.get(key) ?? this.planners[tier].plans(position, most);
    if (this.answers.size >= KEPT_ANSWERS) this.answers.clear();
    this.answers.set(key, plans);
    return plans;
  }

  /**
   * The course after a move that showed nothing new and led to `sight`. It keeps to one plan for as long as the player
   * does, so one who plays only the first move of each hint plays a whole plan, and cannot loop. `back` is the move
   * that takes `move` back, if any.
   */
  onward({ plan, strays }: Course, move: Move, sight: Sight, back?: Move): Course {
    const kept = plan.moves.length > 0 && sameMove(plan.moves[0], move);
    if (kept && plan.moves.length > 1) return { plan: { ...plan, moves: plan.moves.slice(1) }, strays };
    const position = imagine(sight);
    const tier = kept ? 0 : plan.moves.length === 0 ? STRAYS.length : STRAYS.filter((most) => strays >= most).length;
    const [found] = this.plansAt(position, 1, tier);
    // Only a full search may say that the last plan has gone.
    const gone = found.moves.length === 0 && plan.moves.length > 0;
    const next = gone ? this.plansAt(position, 1)[0] : found;
    if (kept) return { plan: next, strays: 0 };
    if (next.moves.length > 0 || !back || !plan.chance) return { plan: next, strays: strays + 1 };
    // A plan at the edge of the search's reach is missed from one move further off, but it is still there.
    const { moves } = shorten(position, lineOf(position, [back, ...plan.moves]));
    return { plan: { ...plan, moves }, strays: strays + 1 };
  }

  private follow({ start, moves }: View, most: number): { position: Position; plan: Plan } {
    let position = imagine(start);
    let course = { plan: this.plansAt(position, moves.length > 0 ? 1 : most)[0], strays: 0 };
    for (const move of moves) {
      const step = preview(position, move);
      position = step.position;
      course = this.onward(course, move, sightOf(position), wayBack(move, step));
    }
    return { position, plan: course.plan };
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

  /** Roughly what a legal move is worth, with the best play after it. */
  after(sight: Sight, move: Move): Worth {
    return this.planners[1].after(imagine(sight), move);
  }

  /** The same, with more care, for a move that is to be compared with a plan from the same sight. */
  against(sight: Sight, move: Move, plan: Plan): Worth {
    return this.planners[0].against(imagine(sight), move, plan);
  }
}

const advisers = new Map<Level, Adviser>();

export function adviserFor(level: Level): Adviser {
  const adviser = advisers.get(level) ?? new Adviser(LEVELS[level]);
  advisers.set(level, adviser);
  return adviser;
}
