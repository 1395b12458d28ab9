// The method at work: its rules, applied to a table. It reads no unseen card, and nothing but the table.
import { spellOut, standingSet } from '../engine/plan/line';
import { refusalOf } from '../rules/legal';
import { DEAL, type Move, sameMove } from '../rules/move';
import { endsPlan, movesIn, preview, previewAll } from '../rules/play';
import { emptyColumns, isSmall, isStranded, type Position, tableKey } from '../rules/position';
import { runMoveCount } from '../rules/run-move-count';
import { imagine, type KnownTable } from '../rules/view';
import { Looker, runMovesTo, type Table } from './look';
import { withoutLoops } from './loops';
import { DEFAULT_SIGHT, type Method, methodFor, type RuleId, type Sight } from './method';
import { type BareStep, isLast, lastKindOf, preparesDeal, type SightLine, sightLineOf } from './steps';

/** Of tables with the same count, the first, which takes the fewest run moves. */
const highest = (tables: readonly Table[]): Table | undefined =>
  tables.reduce<Table | undefined>((best, table) => (!best || table.points > best.points ? table : best), undefined);

export const safeIn = (tables: readonly Table[]): Table[] =>
  tables.filter(({ turns, points }) => !turns && points > tables[0].points);
export const stopsIn = (tables: readonly Table[]): Table[] => tables.filter(({ turns, collects }) => turns || collects);

const strands = (before: Position, after: Position): boolean => isStranded(after) && !isStranded(before);

/** A step, with the position that it leaves. */
interface Taken extends BareStep {
  readonly after: Position;
}

/** One player of the method, for one game. Research gives it other weights, or leaves a rule out. */
export class Player {
  private readonly sight: Sight;
  private readonly method: Method;
  /** It goes by the table alone, and the lines that it is asked for cross the same tables again and again. */
  private readonly chosen = new Map<string, Taken | undefined>();
  /** For the count, and for the deal's. */
  private readonly lookers = new Map<boolean, Looker>();

  constructor(sight: Sight, method: Method) {
    this.sight = sight;
    this.method = method;
  }

  private follows(rule: RuleId): boolean {
    return this.method.rules.includes(rule);
  }

  /** The table, and then every other within sight. */
  look(position: Position, dealing = false): Table[] {
    const splits = { ontoCards: !this.follows('keep-suits'), intoGaps: dealing };
    const weights = dealing ? this.method.dealCount : this.method.count;
    const looker = this.lookers.get(dealing) ?? new Looker(position.rules, weights, splits);
    this.lookers.set(dealing, looker);
    return looker.look(position, this.sight);
  }

  /** Undefined when it is time to deal. */
  private choose(tables: readonly Table[], canDeal: boolean): Table | undefined {
    const stops = stopsIn(tables);
    const safe = this.follows('safe-step') || stops.length === 0 ? highest(safeIn(tables)) : undefined;
    if (safe && !this.follows('look-again')) return safe;
    if (safe) return runMovesTo(safe).find(({ points }) => points > tables[0].points);
    if (canDeal && !this.follows('deal-last')) return undefined;
    return this.follows('best-turn') ? highest(stops) : stops.at(0);
  }

  /** The best step that fills a gap or raises the deal's count. Undefined when it is time to deal, or no gap can be filled. */
  private chooseForDeal([here, ...others]: readonly Table[], mustFill: boolean): Table | undefined {
    const quiet = others.filter(({ turns, collects, gaps }) => !turns && !collects && gaps <= here.gaps);
    const fills = quiet.filter(({ gaps }) => mustFill && gaps < here.gaps);
    const gains = quiet.filter(({ gaps, points }) => points > here.points && !(mustFill && gaps < here.gaps));
    return highest([
      ...(this.follows('best-fill') ? fills : fills.slice(0, 1)),
      ...(this.follows('tidy') ? gains : []),
    ]);
  }

  /**
   * The step to a table, in single moves. A set can fall together part of the way, and end the line. The step is then
   * refused if what is left is not within sight, or the stock could never be dealt.
   */
  stepTo(position: Position, table: Table, dealing = false): Taken | undefined {
    const line = spellOut(position, runMovesTo(table), false);
    if (!line) return undefined;
    const { moves, end } = line;
    const last = lastKindOf(moves[moves.length - 1], end);
    if (last === 'collect') {
      if (dealing || strands(position, end.position) || runMoveCount({ start: position, moves }) > this.sight)
        return undefined;
    }
    const beforeDeal = table.gaps < emptyColumns(position).length ? 'fill' : 'tidy';
    return { kind: last ?? (dealing ? beforeDeal : 'safe'), moves, after: end.position };
  }

  /** The step that the rules choose after one look. Where that one cannot be played, they choose among the rest. */
  private stepFrom(position: Position, dealing: boolean): Taken | undefined {
    let tables = this.look(position, dealing);
    for (;;) {
      const table = dealing
        ? this.chooseForDeal(tables, refusalOf(position, DEAL) !== undefined)
        : this.choose(tables, position.stock.length > 0);
      const step = table && this.stepTo(position, table, dealing);
      if (step || !table) return step;
      tables = tables.filter((other) => !runMovesTo(other).includes(table));
    }
  }

  /** Looks, takes the step that is chosen, and looks again, until none is chosen or one ends the line. */
  private stepsFrom(start: Position, dealing: boolean): Taken[] {
    const steps: Taken[] = [];
    for (let position = start; ; position = steps[steps.length - 1].after) {
      const key = `${dealing} ${tableKey(position)}`;
      if (!this.chosen.has(key)) this.chosen.set(key, this.stepFrom(position, dealing));
      const step = this.chosen.get(key);
      if (step) steps.push(step);
      if (!step || isLast(step.kind)) return steps;
    }
  }

  /** Fills the gaps, tidies and deals. Empty if there can be no deal. */
  dealFrom(start: Position): BareStep[] {
    if (start.stock.length === 0) return [];
    const steps = this.stepsFrom(start, true);
    return refusalOf(steps.at(-1)?.after ?? start, DEAL) ? [] : [...steps, { kind: 'deal', moves: [DEAL] }];
  }

  /** The steps up to the next turn, set or deal. Where none is found, they are the safe steps alone. */
  walk(start: Position): BareStep[] {
    const collect = standingSet(start);
    if (collect && !strands(start, preview(start, collect).position)) return [{ kind: 'collect', moves: [collect] }];
    const steps = this.stepsFrom(start, false);
    const last = steps.at(-1);
    return last && isLast(last.kind) ? steps : [...steps, ...this.dealFrom(last?.after ?? start)];
  }

  /** Makes a whole plan of some steps. It goes on past a card that was seen before an undo. Empty if it has no end. */
  finish(start: Position, walked: readonly BareStep[]): BareStep[] {
    const steps = withoutLoops(start, walked, this.sight, this.method);
    const last = steps.at(-1);
    if (!last || !isLast(last.kind)) return isSmall(start) ? steps : [];
    const end = previewAll(start, movesIn(steps));
    return endsPlan(end) ? steps : [...steps, ...this.plan(end.position)];
  }

  plan(start: Position): BareStep[] {
    return this.finish(start, this.walk(start));
  }

  /** The same, as the engine is asked for it. */
  planFrom(known: KnownTable): { moves: Move[] } {
    return { moves: movesIn(this.plan(imagine(known))) };
  }
}

/**
 * The method's plan. It has no steps when it finds no turn, set or deal, except on a small board, where safe steps may
 * stand alone.
 */
export const methodLine = (position: Position, sight: Sight = DEFAULT_SIGHT): SightLine =>
  sightLineOf(position, new Player(sight, methodFor(position.rules)).plan(position));

/**
 * The plan after some moves of a stretch. It is the table's own, unless those moves have begun on the method's deal:
 * looking again would then empty the gap that has just been filled.
 */
export function methodLineAfter(start: Position, moves: readonly Move[], sight: Sight = DEFAULT_SIGHT): SightLine {
  const player = new Player(sight, methodFor(start.rules));
  let position = start;
  let dealing: BareStep[] = [];
  for (const move of moves) {
    if (dealing.length === 0 && position.stock.length > 0) {
      const plan = player.plan(position);
      if (plan.length > 0 && preparesDeal(plan[0].kind)) dealing = plan;
    }
    const [step, ...later] = dealing;
    const rest = step && sameMove(step.moves[0], move) ? [{ ...step, moves: step.moves.slice(1) }, ...later] : [];
    dealing = rest.filter((each) => each.moves.length > 0);
    position = preview(position, move).position;
  }
  return sightLineOf(position, dealing.length > 0 ? dealing : player.plan(position));
}
