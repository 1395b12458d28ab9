// The lines that a player of some sight could have found, for the engine to choose among.
import { movesIn, previewAll } from '../rules/play';
import { type Position, tableKey } from '../rules/position';
import { shapeOf } from '../rules/search';
import type { Rules } from '../rules/variant';
import type { Table } from './look';
import { methodFor, type Sight, SIGHTS } from './method';
import { Player, safeIn, stopsIn } from './plan';
import { type BareStep, isLast } from './steps';

export const MOST_LINES = 16;
/** Each of these needs looks of its own, which is where the time goes. */
const OTHER_SAFE_STEPS = 1;

const byCount = (tables: Table[]): Table[] => tables.sort((a, b) => b.points - a.points);

/** The best of each sort first, then the second best of each, and so on. */
function takingTurns<T>(items: readonly T[], sortOf: (item: T) => unknown): T[] {
  const sorts = items.map(sortOf);
  const met = new Map<unknown, number>();
  const places = sorts.map((sort) => met.set(sort, (met.get(sort) ?? 0) + 1).get(sort) ?? 0);
  return [...items.keys()].sort((a, b) => places[a] - places[b]).map((index) => items[index]);
}

/** A way to leave the method's line: its sort, and its steps, which are worked out only if it is wanted. */
interface Branch {
  readonly sort: string;
  readonly steps: () => BareStep[];
}

/** The tables to which a line may go from one table, in place of the method's own step. */
interface Turnings {
  readonly stops: readonly Table[];
  readonly safe: readonly Table[];
}

/** Finds lines from the tables of one game. Lines from tables that lie close together share most of their looks. */
export class LineFinder {
  private readonly player: Player;
  /** A shorter sight often takes another way, which is a simple one. */
  private readonly shorterSighted: Player[];
  private readonly turnings = new Map<string, Turnings>();

  constructor(rules: Rules, sight: Sight) {
    this.player = new Player(sight, methodFor(rules));
    this.shorterSighted = SIGHTS.filter((each) => each < sight).map((each) => new Player(each, methodFor(rules)));
  }

  private turningsAt(position: Position): Turnings {
    const key = tableKey(position);
    const known = this.turnings.get(key);
    if (known) return known;
    const tables = this.player.look(position);
    const sortOf = ({ from, collects }: Table): unknown => collects || from;
    const stops = stopsIn(tables);
    // A look meets the nearest tables first, and the plainest way to each card is what a player can best learn from.
    const nearest = [...new Map(stops.toReversed().map((stop) => [sortOf(stop), stop])).values()];
    const [best, ...others] = takingTurns(byCount(stops), sortOf);
    const found = {
      stops: best ? [...new Set([best, ...byCount(nearest), ...others])].slice(0, MOST_LINES) : [],
      safe: byCount(safeIn(tables).filter(({ collects }) => !collects)).slice(1, 1 + OTHER_SAFE_STEPS),
    };
    this.turnings.set(key, found);
    return found;
  }

  /** From one table: turning at once, dealing at once, or taking another safe step and going on by the method. */
  private branchesAt(position: Position, way: readonly BareStep[]): Branch[] {
    const { player } = this;
    const { stops, safe } = this.turningsAt(position);
    const goingOn = (table: Table): BareStep[] => {
      const step = player.stepTo(position, table);
      if (!step) return [];
      return isLast(step.kind) ? [...way, step] : [...way, step, ...player.walk(step.after)];
    };
    return [
      ...stops.map((table) => ({ sort: `stop ${way.length}`, steps: () => goingOn(table) })),
      ...safe.map((table) => ({ sort: `safe ${way.length}`, steps: () => goingOn(table) })),
      { sort: 'deal', steps: () => [...way, ...player.dealFrom(position)] },
    ];
  }

  /**
   * Lines within sight that end on different tables. The method's own is first, if it has one, and then its own at each
   * shorter sight. The others leave the first at one of its tables, for another turn, another safe step or the deal.
   */
  linesFrom(start: Position, mayDeal: boolean): BareStep[][] {
    const { player } = this;
    const walked = player.walk(start);
    const safeSteps = walked.filter(({ kind }) => kind === 'safe');
    // The start and the last table matter most, so the tables between them come after.
    const lengths = new Set([0, safeSteps.length, ...safeSteps.keys()]);
    const branches = [...lengths].flatMap((length) => {
      const way = safeSteps.slice(0, length);
      return this.branchesAt(previewAll(start, movesIn(way)).position, way);
    });
    const tries = [
      { steps: () => walked },
      ...this.shorterSighted.map((other) => ({ steps: () => other.walk(start) })),
      ...takingTurns(
        branches.filter(({ sort }) => mayDeal || sort !== 'deal'),
        ({ sort }) => sort,
      ),
    ].slice(0, 3 * MOST_LINES);
    const lines = new Map<string, BareStep[]>();
    for (const branch of tries) {
      const steps = player.finish(start, branch.steps());
      const last = steps.at(-1);
      if (!last || !isLast(last.kind) || (last.kind === 'deal' && !mayDeal)) continue;
      const end = `${last.kind} ${shapeOf(previewAll(start, movesIn(steps)).position)}`;
      if (!lines.has(end)) lines.set(end, steps);
      if (lines.size >= MOST_LINES) break;
    }
    return [...lines.values()];
  }
}
