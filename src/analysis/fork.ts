// The lines within sight that leave the player's own at one table. The method proposes them, and the engine values them.
import { onceEach } from '../base/once-each';
import type { Worth } from '../engine/chance';
import { intentsOf, replay } from '../engine/plan/intents';
import { LineFinder } from '../method/lines';
import type { Sight } from '../method/method';
import { type BareStep, lastKindOf, stepsWithinSight } from '../method/steps';
import type { Move } from '../rules/move';
import { movesIn, previewAll } from '../rules/play';
import { isStranded, type Position } from '../rules/position';
import { runMovesOf } from '../rules/run-moves';
import { type Decision, scoreOf } from './decision';
import { holdsTrap } from './traps';

export const MOST_STEPS = 5;
/** So many lines get the engine's careful look, besides the method's own, the engine's and the one of fewest moves. */
const LINES_VALUED = 2;
/** A quick look seldom undervalues one line beside another by more than this. */
export const QUICK_ERROR = 0.03;

interface Proposed {
  readonly moves: readonly Move[];
  /** Given where the line is known to be within sight. */
  readonly steps?: readonly BareStep[];
  /** It is a question's own, and counts whatever sight it needs. */
  readonly isSolution?: boolean;
}

export interface Offer {
  readonly fork: Fork;
  readonly steps: readonly BareStep[];
  readonly worth: Worth;
  readonly score: number;
  readonly isSolution: boolean;
}

export const deals = (moves: readonly Move[]): boolean => moves.at(-1)?.kind === 'deal';

const findersOf = onceEach<Decision, LineFinder[]>(() => []);

/** The forks of one decision share it. */
function finderFor(decision: Decision, sight: Sight): LineFinder {
  const finders = findersOf(decision);
  finders[sight] ??= new LineFinder(decision.start.rules, sight);
  return finders[sight];
}

export class Fork {
  /** The player's moves that lead to the table. */
  readonly before: readonly Move[];
  readonly table: Position;
  private readonly decision: Decision;
  private readonly sight: Sight;

  constructor(decision: Decision, before: readonly Move[], sight: Sight) {
    this.decision = decision;
    this.before = before;
    this.table = previewAll(decision.start, before).position;
    this.sight = sight;
  }

  /** Undefined if the line is not within sight. */
  stepsOf({ moves, steps, isSolution }: Proposed): readonly BareStep[] | undefined {
    const cut =
      steps && steps.length <= MOST_STEPS ? steps : stepsWithinSight({ start: this.table, moves }, this.sight);
    if (cut && cut.length <= MOST_STEPS) return cut;
    const kind = isSolution && lastKindOf(moves[moves.length - 1], previewAll(this.table, moves));
    return kind ? [{ kind, moves }] : undefined;
  }

  offerOf(line: Proposed): Offer | undefined {
    const steps = line.moves.length > 0 && this.stepsOf(line);
    if (!steps || isStranded(previewAll(this.table, line.moves).position)) return undefined;
    const worth = this.decision.worthOf([...this.before, ...line.moves]);
    return { fork: this, steps, worth, score: scoreOf(worth), isSolution: line.isSolution ?? false };
  }

  /**
   * The lines worth a careful look, best first: those that may reach the score `wanted`. The method deals last, so a
   * player who did not deal is never told to.
   */
  offers(mayDeal: boolean, wanted = -Infinity): Offer[] {
    const { decision, before, table, sight } = this;
    const found = finderFor(decision, sight)
      .linesFrom(table, mayDeal)
      .map((steps) => {
        const moves = movesIn(steps);
        return { moves, steps, quick: scoreOf(decision.quickEstimate([...before, ...moves])) };
      });
    const least = Math.max(wanted, ...found.map(({ quick }) => quick)) - QUICK_ERROR;
    const promising = found.filter(({ quick }) => quick >= least).sort((a, b) => b.quick - a.quick);
    const [shortest] = promising.toSorted((a, b) => a.moves.length - b.moves.length);
    const valued = promising.filter((line, at) => at < LINES_VALUED || line === found[0] || line === shortest);
    const { moves } = decision.planAfter(before);
    return [...valued, ...(mayDeal || !deals(moves) ? [{ moves }] : [])]
      .flatMap((line) => this.offerOf(line) ?? [])
      .sort((a, b) => b.score - a.score);
  }

  isClean({ steps, isSolution }: Offer): boolean {
    return isSolution || !holdsTrap(this.decision, [...this.before, ...movesIn(steps)], this.before.length);
  }

  /** The same line with no step or run move that can be left out and leave it good enough, so that each one matters. */
  pared(offer: Offer, isEnough: (offer: Offer) => boolean): Offer {
    const { table } = this;
    const whole = movesIn(offer.steps);
    const intents = intentsOf(table, whole);
    for (const parts of offer.isSolution ? [] : [offer.steps, runMovesOf(table, whole)]) {
      let at = 0;
      for (const { moves } of parts.slice(0, -1)) {
        const rest = replay(table, intents.toSpliced(at, moves.length));
        const shorter = rest && this.offerOf({ moves: rest.moves });
        if (shorter && isEnough(shorter)) return this.pared(shorter, isEnough);
        at += moves.length;
      }
    }
    return offer;
  }
}
