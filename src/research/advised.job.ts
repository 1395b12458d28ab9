// Shows whether the review's advice wins games: a player of short sight takes the line of every mark.
import { Decision } from '../analysis/decision';
import { markIn } from '../analysis/mark';
import { playerAt, playOut } from '../api/play-out';
import { adviserFor } from '../engine/adviser';
import { DEFAULT_SIGHT } from '../method/method';
import { dealOf } from '../rules/deal';
import type { Move } from '../rules/move';
import { movesIn } from '../rules/play';
import { rulesOf, type VariantId } from '../rules/variant';
import { imagine, type KnownTable } from '../rules/view';

const SHORT_SIGHT = 2;

/** Whether each player wins a deal. */
interface Wins {
  readonly alone: boolean;
  /** It takes the line of every mark. */
  readonly marks: boolean;
  /** Where it sees no way on, and so makes no move to mark, it also takes a line that is within the review's sight. */
  readonly marksAndWayOn: boolean;
  /** The method at the review's sight. */
  readonly method: boolean;
}

export function advisedGame({ variant, deal }: { variant: VariantId; deal: number }): Wins {
  const rules = rulesOf(variant);
  const start = dealOf(rules, String(deal));
  const [player, method] = [playerAt(rules, 'method', SHORT_SIGHT), playerAt(rules, 'method')];
  const advised = (known: KnownTable, moves: readonly Move[]): { moves: readonly Move[] } => {
    if (moves.length === 0) return { moves };
    const decision = new Decision(adviserFor('quick'), imagine(known));
    const mark = markIn(decision, moves, decision.worthOf(moves), { sight: DEFAULT_SIGHT });
    return { moves: mark ? [...moves.slice(0, mark.index), ...movesIn(mark.steps)] : moves };
  };
  const marks = playOut({ planFrom: (known) => advised(known, player.planFrom(known).moves) }, start);
  const goingOn = (known: KnownTable): { moves: readonly Move[] } => {
    const { moves } = player.planFrom(known);
    return advised(known, moves.length > 0 ? moves : method.planFrom(known).moves);
  };
  return {
    alone: playOut(player, start).won,
    marks: marks.won,
    marksAndWayOn: playOut({ planFrom: goingOn }, marks.end).won,
    method: playOut(method, start).won,
  };
}
