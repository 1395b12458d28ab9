import type { FaceUp } from '../../rules/position';
import type { Join } from '../../rules/run';
import { runHolding } from '../played-stretch';
import type { Trap } from '../traps';
import type { NotedStretch, NoteFinding, NoteRule } from './rule';

export interface TrapDetail {
  readonly join: Join;
  readonly cause: Trap['cause'];
  /** The part of the mixed run that stands both after the move and at the end of its stretch. */
  readonly run: readonly FaceUp[];
  /** Some of the run has left by the end of the stretch, so no one length is true of both tables. */
  readonly isSplitLater: boolean;
}

function findingOf({ choice, join, run, cause, without }: Trap, stretch: NotedStretch): NoteFinding<TrapDetail> {
  const atEnd = new Set(runHolding(stretch.end, join.child).map(({ id }) => id));
  const lasting = run.filter(({ id }) => atEnd.has(id));
  const [first] = stretch.choices;
  // Where doing nothing would have done as much, the engine's plan is the line to show.
  const moves = without.length > 0 ? without : first.plan.moves;
  return {
    on: choice.index,
    cards: lasting,
    line: { from: first.index, start: stretch.start, moves },
    detail: { join, cause, run: lasting, isSplitLater: lasting.length < run.length },
  };
}

/** An off-suit join that bought nothing. */
export const mixedRunTrap: NoteRule<TrapDetail> = {
  lesson: 'mixed-run-trap',
  blames: true,
  saidBy: [],
  find: (stretch) => stretch.traps.map((trap) => findingOf(trap, stretch)),
};
