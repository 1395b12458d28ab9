import { Analyser } from '../analysis/line-analysis';
import { lossOf } from '../analysis/retry';
import type { JudgedMove } from '../analysis/types';
import { isMarked } from '../analysis/verdict';
import { adviserFor } from '../engine/adviser';
import { type GameNode, lineTo } from '../game/tree';
import type { Move } from '../rules/move';
import { wordedAnalysis } from '../wording/analysis';
import { nudgeText } from '../wording/reason-text';
import { whyOf } from '../wording/why';

/** The engine's view of a short line, such as a try at a question. It does not depend on the card that the line shows. */
export interface Answer {
  /** It gives up too little to be an inaccuracy. */
  sound: boolean;
  loss: number;
  /** What the line `played` gives up from the same table. */
  playedLoss?: number;
  /** The win chance that it leaves, before any new card shows. */
  forecast: number | null;
  /** The reason for its worst move, and the same without the moves of the better line. */
  why: string;
  nudge: string;
  moves: JudgedMove[];
}

/** On a small board, which has no win chance, a line with this accuracy is as good as the plan. */
const SOUND_ACCURACY = 80;

/** For a line that falls short by many small slips, none of which has a reason of its own. */
const NO_REASON = 'There is a better plan.';

/** Judges the moves that lead to `end`, from the one after `fromPly`. */
export function judgeAnswer(end: GameNode, fromPly: number, played?: readonly Move[]): Answer {
  const adviser = adviserFor('quick');
  const nodes = lineTo(end).slice(fromPly);
  const start = nodes[0]?.parent ?? end;
  const facts = new Analyser(adviser, start, nodes).judgeAll().facts();
  const { moves, report, summary } = wordedAnalysis(facts);
  const worst = facts.moves.filter(({ reason }) => reason).sort((a, b) => b.loss - a.loss)[0]?.reason;
  const faulting = moves.flatMap(({ notes }) => notes).find(({ line }) => line.length > 0);
  const last = moves.at(-1);
  const forecast = !last || last.winChance === null ? summary.winChance : last.winChance - last.luck;
  return {
    sound: forecast === null ? (report.accuracy ?? 100) >= SOUND_ACCURACY : !isMarked(report.losses),
    loss: report.losses,
    playedLoss: played && lossOf(adviser, start, played),
    forecast,
    why: worst ? whyOf(worst).text : (faulting?.text ?? NO_REASON),
    nudge: worst ? nudgeText(worst.facts) : NO_REASON,
    moves,
  };
}
