import { Analyser } from '../analysis/line-analysis';
import { judgeRetry, worstReasonIn } from '../analysis/retry';
import type { JudgedMove, Why } from '../analysis/types';
import { isMarked } from '../analysis/verdict';
import { adviserFor } from '../engine/adviser';
import { readAction } from '../formats/read';
import { type GameNode, lineTo } from '../game/tree';
import type { Move } from '../rules/move';
import { preview } from '../rules/play';
import { wordedAnalysis } from '../wording/analysis';
import { NO_REASON, type Retry, wordedRetry } from '../wording/retry-words';
import { whyOf } from '../wording/why';

export type { Retry };

/** The engine's view of a short line, such as the answer to an exercise. It does not depend on the card that the line shows. */
export interface Answer {
  /** It gives up too little to be an inaccuracy. */
  sound: boolean;
  loss: number;
  /** The win chance that it leaves, before any new card shows. */
  forecast: number | null;
  why: string;
  /** For its worst move, where some line was clearly better. */
  reason?: Why;
  moves: JudgedMove[];
}

/** On a small board, which has no win chance, a line with this accuracy is as good as the plan. */
const SOUND_ACCURACY = 80;

function lineFrom(end: GameNode, fromPly: number): { start: GameNode; nodes: GameNode[] } {
  const nodes = lineTo(end).slice(fromPly);
  return { start: nodes[0]?.parent ?? end, nodes };
}

/** Judges the moves that lead to `end`, from the one after `fromPly`. */
export function judgeAnswer(end: GameNode, fromPly: number): Answer {
  const { start, nodes } = lineFrom(end, fromPly);
  const facts = new Analyser(adviserFor('quick'), start, nodes).judgeAll().facts();
  const { moves, report, summary } = wordedAnalysis(facts);
  const worst = worstReasonIn(facts);
  const reason = worst && whyOf(worst);
  const faulting = moves.flatMap(({ notes }) => notes).find(({ line }) => line.length > 0);
  const last = moves.at(-1);
  const forecast = !last || last.winChance === null ? summary.winChance : last.winChance - last.luck;
  return {
    sound: forecast === null ? (report.accuracy ?? 100) >= SOUND_ACCURACY : !isMarked(report.losses),
    loss: report.losses,
    forecast,
    why: reason?.text ?? faulting?.text ?? NO_REASON,
    ...(reason && { reason }),
    moves,
  };
}

function readLine({ position }: GameNode, line: readonly string[]): Move[] {
  let table = position;
  return line.map((text) => {
    const move = readAction(table, text) as Move;
    table = preview(table, move).position;
    return move;
  });
}

/** Judges the moves that lead to `end`, from the one after `fromPly`, as a second go at the line `marked`. */
export function retryAt(end: GameNode, fromPly: number, marked: readonly string[]): Retry {
  const { start, nodes } = lineFrom(end, fromPly);
  return wordedRetry(judgeRetry(adviserFor('quick'), start, nodes, readLine(start, marked)));
}
