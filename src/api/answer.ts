import { Analyser } from '../analysis/analyse';
import { THRESHOLDS } from '../analysis/judge';
import type { JudgedMove } from '../analysis/types';
import { adviserFor } from '../engine/adviser';
import { type GameNode, lineTo } from '../game/tree';

/** The engine's view of a short line, such as the answer to an exercise. It does not depend on the card that the line shows. */
export interface Answer {
  /** It gives up too little to be an inaccuracy. */
  sound: boolean;
  loss: number;
  /** The win chance that it leaves, before any new card shows. */
  forecast: number | null;
  why: string;
  moves: JudgedMove[];
}

/** On a small board, which has no win chance, a line with this accuracy is as good as the plan. */
const SOUND_ACCURACY = 80;

/** Judges the moves that lead to `end`, from the one after `fromPly`. */
export function judgeAnswer(end: GameNode, fromPly: number): Answer {
  const line = lineTo(end).slice(fromPly);
  const { moves, report, summary } = new Analyser(adviserFor('quick'), line[0]?.parent ?? end, line).finish();
  const worst = moves
    .toSorted((a, b) => b.loss - a.loss)
    .find(({ notes }) => notes.some(({ line: better }) => better.length > 0));
  const last = moves.at(-1);
  const forecast = !last || last.winChance === null ? summary.winChance : last.winChance - last.luck;
  return {
    sound: forecast === null ? (report.accuracy ?? 100) >= SOUND_ACCURACY : report.losses < THRESHOLDS.inaccuracy,
    loss: report.losses,
    forecast,
    why: worst?.notes.find(({ line: better }) => better.length > 0)?.text ?? 'There is a better plan.',
    moves,
  };
}
