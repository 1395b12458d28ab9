// Judges one stretch: what each move gave up, why, and what else is worth a note.
import type { Adviser } from '../engine/adviser';
import type { Move } from '../rules/move';
import { knownTableOf } from '../rules/view';
import { shortfallsIn } from './accuracy';
import { type AdviceKept, adviceKeptIn } from './advice-kept';
import { chancesAlong, type Choice, judgeChoices } from './judge';
import { type NoteFacts, notesOn } from './notes';
import { playedStretch } from './played-stretch';
import { explainLosses } from './reasons/explain';
import type { Reason } from './reasons/reason';
import { trapsIn } from './traps';
import { type Verdict, verdictFor } from './verdict';
import type { StretchToJudge } from './stretches-to-judge';

/** A move that falls this far short, in log-odds, is not the best, however little win chance was at stake. */
const NOT_BEST = 0.05;

/** The engine's plan on a table, and the win chance that the game has there. */
export interface PlanAndChance {
  readonly best: readonly Move[];
  readonly chance: number | null;
}

export interface JudgedChoice {
  readonly loss: number;
  readonly verdict: Verdict;
  readonly notes: readonly NoteFacts[];
  readonly reason?: Reason;
}

/** Plain data, which can pass between threads. It depends on no move after the stretch. */
export interface JudgedStretch {
  /** One before each move, and one after the last unless that move showed a new card. */
  readonly outlooks: readonly PlanAndChance[];
  readonly moves: readonly JudgedChoice[];
  readonly adviceKept: AdviceKept;
  readonly shortfalls: readonly number[];
}

function verdictOf({ loss, shortfall }: Choice, notes: readonly NoteFacts[]): Verdict {
  const verdict = verdictFor(loss);
  const isFaulted = shortfall >= NOT_BEST || notes.some(({ blames }) => blames);
  return verdict === 'best' && isFaulted ? 'good' : verdict;
}

export function judgeStretch(adviser: Adviser, stretch: StretchToJudge): JudgedStretch {
  if (stretch.nodes.length === 0) {
    const known = knownTableOf(stretch.start.position);
    const { moves, chance } = stretch.isRough ? adviser.roughPlan(known) : adviser.planFrom(known);
    return { outlooks: [{ best: moves, chance }], moves: [], adviceKept: {}, shortfalls: [] };
  }
  const judged = judgeChoices(adviser, stretch);
  const { choices, closing } = judged;
  const played = playedStretch(choices);
  const { reasons, traps } = explainLosses(adviser, judged, trapsIn(adviser, played));
  const chances = chancesAlong(judged);
  const notes = notesOn({ ...played, adviser, chances, reasons, traps });
  const plans = [...choices.map(({ plan }) => plan), ...(closing ? [closing] : [])];
  return {
    outlooks: plans.map(({ moves }, index) => ({ best: moves, chance: chances[index] })),
    moves: choices.map((choice) => {
      const own = notes.filter(({ on }) => on === choice.index);
      return { loss: choice.loss, verdict: verdictOf(choice, own), notes: own, reason: reasons.get(choice) };
    }),
    adviceKept: adviceKeptIn(played, new Set(notes.map(({ kind }) => kind))),
    shortfalls: shortfallsIn(judged),
  };
}
