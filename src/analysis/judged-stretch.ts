// Judges one stretch: what each move gave up, which of that was within sight, why, and what else is worth a note.
import type { Adviser } from '../engine/adviser';
import type { Sight } from '../method/method';
import { lineOf } from '../rules/line';
import type { Move } from '../rules/move';
import { endsPlan, tablesOf } from '../rules/play';
import { hasJoin } from '../rules/effect';
import { knownTableOf } from '../rules/view';
import { type AdviceKept, adviceKeptIn } from './advice-kept';
import { decisionsIn, type PlayedDecision, scoreOf } from './decision';
import { type Loss, lossesIn } from './losses';
import { markIn } from './mark';
import { type NoteFacts, notesOn } from './notes';
import { type Reason, reasonFor } from './reason';
import type { StretchToJudge } from './stretches-to-judge';
import { type Trap, trapsIn } from './traps';
import { isMarked, THRESHOLDS, type Verdict, verdictFor } from './verdict';

/** A move that falls this far short, in log-odds, is not the best, however little win chance was at stake. */
const NOT_BEST = 0.05;

/** The engine's plan on a table, and the win chance that the game has there. */
export interface PlanAndChance {
  readonly best: readonly Move[];
  readonly chance: number | null;
}

export interface JudgedChoice {
  readonly loss: number;
  readonly avoidable: number;
  readonly verdict: Verdict;
  readonly notes: readonly NoteFacts[];
  readonly reason?: Reason;
}

/** Plain data, which can pass between threads. It depends on no move after the stretch. */
export interface JudgedStretch {
  /** One before each move, and one after the last unless that move showed a new card. */
  readonly outlooks: readonly PlanAndChance[];
  readonly moves: readonly JudgedChoice[];
  readonly adviceKept: readonly AdviceKept[];
  /** For each decision with enough at stake for a mark, whether it earned none. */
  readonly sound: readonly boolean[];
}

function verdictOf({ loss, shortfall }: Loss, avoidable: number, notes: readonly NoteFacts[]): Verdict {
  if (isMarked(avoidable)) return verdictFor(avoidable);
  return loss >= THRESHOLDS.good || shortfall >= NOT_BEST || notes.some(({ blames }) => blames) ? 'good' : 'best';
}

/** `stands` says whether a trap's join lasts to the end of the stretch. */
function judgeDecision(played: PlayedDecision, sight: Sight, stands: (trap: Trap) => boolean): JudgedStretch {
  const { decision, nodes, moves, end } = played;
  const { start, opening } = decision;
  const plans = decision.plansAlong(moves.filter((_, at) => !endsPlan(nodes[at])));
  if (moves.length === 0)
    return { outlooks: [{ best: plans[0].moves, chance: opening.chance }], moves: [], adviceKept: [], sound: [] };

  const standard = { sight };
  const mark = markIn(decision, moves, end, standard);
  const traps = trapsIn(decision, moves).filter(stands);
  const reason = mark && reasonFor(played, mark, traps);
  const losses = lossesIn(played, plans, opening.chance === null ? undefined : mark);
  const tables = tablesOf({ start, moves });
  const noted = { ...played, standard, played: lineOf(start, moves), tables, plans, losses, traps, mark, reason };
  const notes = notesOn(noted);

  let { chance } = opening;
  const outlooks = plans.map((plan, index) => {
    if (chance !== null && index > 0) chance = Math.max(0, chance - losses[index - 1].loss);
    return { best: plan.moves, chance };
  });
  const isAtStake = plans[0].moves.length > 0 && (opening.chance === null || isMarked(scoreOf(opening)));
  return {
    outlooks,
    moves: losses.map((lost, index) => {
      const own = notes.filter(({ on }) => on === index);
      const isMark = mark?.index === index && opening.chance !== null;
      const avoidable = isMark ? mark.gain : 0;
      // Rounding may leave the loss a hair short.
      const loss = Math.max(lost.loss, avoidable);
      return { loss, avoidable, verdict: verdictOf(lost, avoidable, own), notes: own, ...(isMark && { reason }) };
    }),
    adviceKept: [adviceKeptIn(noted, new Set(notes.map(({ kind }) => kind)))],
    sound: isAtStake ? [!mark] : [],
  };
}

export function judgeStretch(adviser: Adviser, stretch: StretchToJudge, sight: Sight): JudgedStretch {
  const last = stretch.nodes.at(-1);
  if (!last) {
    const known = knownTableOf(stretch.start.position);
    const { moves, chance } = stretch.isRough ? adviser.roughPlan(known) : adviser.planFrom(known);
    return { outlooks: [{ best: moves, chance }], moves: [], adviceKept: [], sound: [] };
  }
  const stands = ({ join }: Trap): boolean => hasJoin(last.position, join);
  const parts = decisionsIn(adviser, stretch).map((played) => judgeDecision(played, sight, stands));
  return {
    outlooks: parts.flatMap(({ outlooks }) => outlooks),
    moves: parts.flatMap(({ moves }) => moves),
    adviceKept: parts.flatMap(({ adviceKept }) => adviceKept),
    sound: parts.flatMap(({ sound }) => sound),
  };
}
