// Follows one game from resting table to resting table. It keeps several readings alive until later frames settle them.
import { sum } from '../../base/numbers';
import { tableCount } from '../../rules/position';
import { type Belief, type Explanation, explanationsOf, keyOf, MARGIN } from './explain';
import { groupCosts, noTies, strainOf, type Ties, withTie } from './ranks';
import { likeness, withStrip } from './sighted';
import { isGuess, seenAgain, type Steps, stepsOf, withRival, withStep } from './steps';
import { after, type Start, tableAt, tiesMade } from './table';
import type { Track } from './track';
import { BLURRED, SETTLED, type View } from './views';

/** A table at rest. */
export interface Still {
  readonly time: number;
  readonly views: readonly View[];
}

interface Reading extends Belief {
  readonly start: Start;
  readonly steps?: Steps;
  /** Of all its actions and misfits, and then with the strain too. */
  readonly cost: number;
  readonly total: number;
}

/** So many columns can disagree with the game for no worse reason than a misreading. */
export const FEW_MISFITS = 1;
const READINGS = 8;
const EXPLANATIONS = 8;
/** The cost of a column that agrees with no reading, on a table that rests for no time and on one that has settled. */
const UNEXPLAINED = { brief: 3.5, settled: 7 };
/** The same for a whole table, as in the middle of a deal. */
const IGNORED = { brief: 6, settled: 28 };
/** For each column that a move changes, and that does not show it. */
const UNSEEN_CHANGE = 3;
/** A reading that costs less than this more than another is a rival to it. */
const RIVAL = 2;

/** Marks the steps in which a reading differs from its rival. */
const doubted = (reading: Reading, rival: Reading): Reading => ({
  ...reading,
  steps: withRival(reading.steps, rival.steps, keyOf(reading.table) === keyOf(rival.table)),
});

/** Undefined if its moves tie ranks in a way that cannot be. */
function moved(reading: Reading, { time, views }: Still, how: Explanation, unexplained: number): Reading | undefined {
  let { table } = reading;
  let ties: Ties | undefined = reading.ties;
  for (const action of how.actions) {
    for (const tie of tiesMade(table.position, action)) ties &&= withTie(ties, tie);
    table = after(table, action);
  }
  if (!ties) return undefined;

  const sighted = [...reading.sighted];
  const agreed = views.map((view, at) => (how.fits[at].cost < UNEXPLAINED.settled ? view : undefined));
  for (const [at, { up }] of table.position.columns.entries())
    for (const [place, strip] of (agreed[at] && how.fits[at].strips)?.entries() ?? [])
      sighted[up[place].id] = withStrip(sighted[up[place].id], strip);
  const before = reading.table.position.columns;
  const unseen = table.position.columns.flatMap((column, at) => (column !== before[at] && !agreed[at] ? at : []));
  const steps = seenAgain(
    how.actions.length > 0 ? withStep(reading.steps, time, how.actions, unseen) : reading.steps,
    agreed,
  );

  const groups = groupCosts(ties, (piece) => sighted[piece]?.rankCosts);
  const cost =
    reading.cost +
    how.cost +
    UNSEEN_CHANGE * unseen.length +
    sum(how.fits.map((fit) => Math.min(unexplained, fit.cost)));
  const { start } = reading;
  return {
    start,
    table,
    sighted,
    ties,
    groups,
    agreed,
    liftsMixed: how.liftsMixed,
    steps,
    cost,
    total: cost + strainOf(groups),
  };
}

export class Tracker {
  readonly time: number;
  /** The likeliest first. */
  private readings: Reading[];
  private lost?: Track['lost'];

  /** Each start has a cost. */
  constructor(time: number, starts: readonly { start: Start; cost: number }[]) {
    this.time = time;
    this.readings = starts.map(({ start, cost }) => {
      const table = tableAt(start);
      const pieces = tableCount(table.position) + start.stock;
      const sighted = new Array<undefined>(pieces).fill(undefined);
      const ties = noTies(pieces, start.games[0].wraps);
      return { start, table, sighted, ties, groups: new Map(), agreed: [], liftsMixed: false, cost, total: cost };
    });
  }

  get columns(): number {
    return this.readings[0].start.columns.length;
  }

  /** How many columns of the last still disagree with the game. */
  get misfits(): number {
    return this.columns - this.readings[0].agreed.filter(Boolean).length;
  }

  /** How many moves were plainly seen after a time. */
  movesSince(time: number): number {
    let count = 0;
    for (let at = this.readings[0].steps; at && at.step.time > time; at = at.earlier) count += Number(!isGuess(at));
    return count;
  }

  see(still: Still, seconds: number): void {
    const [unexplained, whole] = [UNEXPLAINED, IGNORED].map(
      ({ brief, settled }) => brief + (settled - brief) * Math.min(1, seconds / SETTLED),
    );
    const ignored = whole + unexplained * still.views.filter((view) => view === BLURRED).length;
    const explain = (reading: Reading): Explanation[] => {
      const quick = explanationsOf(reading, still.views, unexplained, ignored, false);
      const isEnough = reading !== this.readings[0] || quick.at(0)?.fits.every(({ cost }) => cost < UNEXPLAINED.brief);
      return isEnough ? quick : explanationsOf(reading, still.views, unexplained, ignored, true);
    };
    const all = this.readings.flatMap((reading) => [
      ...explain(reading)
        .filter(({ actions }, at) => at < EXPLANATIONS || actions.length === 0)
        .flatMap((how) => moved(reading, still, how, unexplained) ?? []),
      {
        ...reading,
        agreed: reading.agreed.map((view, at) => (view === still.views[at] ? view : undefined)),
        cost: reading.cost + ignored,
        total: reading.total + ignored,
      },
    ]);
    all.sort((a, b) => a.total - b.total);
    const kept = new Map<string, Reading>();
    for (const reading of all.filter(({ total }) => total < all[0].total + MARGIN)) {
      const key = `${keyOf(reading.table)} ${reading.start.stock} ${reading.liftsMixed}`;
      const better = kept.get(key);
      if (better && reading.total < better.total + RIVAL) kept.set(key, doubted(better, reading));
      else if (!better && kept.size < READINGS) kept.set(key, reading);
    }
    if (kept.size > 0) this.readings = [...kept.values()];
    const isLost = this.misfits > FEW_MISFITS;
    this.lost = isLost ? { from: this.lost?.from ?? still.time, to: still.time } : undefined;
  }

  /** The likeliest reading so far. */
  track(): Track {
    const [best, ...others] = this.readings;
    const rivals = others.filter(({ total }) => total < best.total + RIVAL);
    const { start, steps, sighted } = rivals.reduce(doubted, best);
    const pieces = sighted.map((piece) => {
      if (!piece) return undefined;
      const worth = piece.strips.map((strip) => strip.box.height * likeness(piece, strip));
      const { box, time, ink, head } = piece.strips[worth.indexOf(Math.max(...worth))];
      return {
        box,
        time,
        ink,
        head,
        looks: piece.looks,
        faces: piece.strips.flatMap(({ face }) => (face ? [face] : [])),
      };
    });
    const { time, lost } = this;
    const list = stepsOf(steps);
    // What was guessed from frames that showed something else is no part of the game.
    const last = list.findLastIndex((step) => !lost || step.time < lost.from || !step.isGuess);
    return { time, start, steps: list.slice(0, last + 1), pieces, lost };
  }
}
