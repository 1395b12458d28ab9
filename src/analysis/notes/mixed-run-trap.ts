import { type Move, sameMove } from '../../rules/move';
import type { FaceUp } from '../../rules/position';
import { runHolding } from '../../rules/run';
import { markIn } from '../mark';
import { holdsTrap, type Trap } from '../traps';
import type { NotedDecision, NoteFinding, NoteRule } from './rule';

export interface TrapDetail extends Pick<Trap, 'join' | 'cause'> {
  /** The part of the mixed run that stands both after the move and at the end of its stretch. */
  readonly run: readonly FaceUp[];
  /** Some of the run has left by the end of the stretch, so no one length is true of both tables. */
  readonly isSplitLater: boolean;
  /** In win chance. Null on a small board. */
  readonly cost: number | null;
}

/** The other line from where it leaves the player's, unless it would itself be marked. */
function lineOf(noted: NotedDecision, without: readonly Move[], on: number): NoteFinding<TrapDetail>['line'] {
  const { decision, moves, tables, standard } = noted;
  const differsAt = moves.findIndex((move, at) => !without[at] || !sameMove(move, without[at]));
  const from = Math.min(on, differsAt < 0 ? on : differsAt);
  const isClean =
    from < without.length &&
    !holdsTrap(decision, without, from) &&
    !markIn(decision, without, decision.worthOf(without), { sight: standard.sight });
  return isClean ? { from, start: tables[from], moves: without.slice(from) } : undefined;
}

function findingOf({ index, join, run, cause, without, cost }: Trap, noted: NotedDecision): NoteFinding<TrapDetail> {
  const { played, reason, mark, end } = noted;
  const atEnd = new Set(runHolding(played.end, join.child).map(({ id }) => id));
  const lasting = run.filter(({ id }) => atEnd.has(id));
  const isTheMark = reason?.harm?.kind === 'trap' && reason.harm.join === join;
  const detail = {
    join,
    cause,
    run: lasting,
    isSplitLater: lasting.length < run.length,
    cost: end.chance === null ? null : cost,
  };
  if (!isTheMark || !mark) return { on: index, cards: lasting, line: lineOf(noted, without, index), detail };
  const { start, moves } = reason.line;
  const line = lineOf(noted, without, index) ?? { from: mark.index, start, moves };
  return { on: index, cards: lasting, line, detail: { ...detail, cost: end.chance === null ? null : mark.gain } };
}

/** An off-suit join that bought nothing. */
export const mixedRunTrap: NoteRule<TrapDetail> = {
  lesson: 'mixed-run-trap',
  blames: true,
  find(noted) {
    // That lesson is about the games in which a mixed run lifts.
    const lesson = noted.played.start.rules.lift === 'suit' && { lesson: 'sort-suits' };
    return noted.traps.map((trap) => ({ ...findingOf(trap, noted), ...lesson }));
  },
};
