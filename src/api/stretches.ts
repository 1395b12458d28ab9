// An analysis in three parts that can run on different workers: list the stretches, judge one, and put them together.
import type { Analyser } from '../analysis/analyse';
import type { JudgedStretch } from '../analysis/stretch';
import type { Analysis } from '../analysis/types';
import { readLog } from '../formats/read';
import type { Game } from '../game/tree';
import { moveText } from '../rules/move';
import { cardsOf } from '../rules/position';
import { analyserOf, type Level } from './replies';

export interface AnalysisRequest {
  readonly log: string;
  readonly level: Level;
}

export interface StretchRequest extends AnalysisRequest {
  readonly index: number;
}

let inHand: (AnalysisRequest & { game: Game; analyser: Analyser }) | undefined;

/** A worker is asked about one game many times, and reads its log once. */
function opened({ log, level }: AnalysisRequest): { game: Game; analyser: Analyser } {
  if (inHand?.log !== log || inHand.level !== level) {
    const game = readLog(log);
    inHand = { log, level, game, analyser: analyserOf(game, level) };
  }
  return inHand;
}

/** A key for each stretch. Games from one start whose keys agree up to a stretch are judged alike up to there. */
export function stretchKeys(request: AnalysisRequest): string[] {
  const { analyser } = opened(request);
  return analyser.stretches.map(({ nodes }) =>
    nodes.map(({ action, shown }) => `${action && moveText(action)}=${cardsOf(shown).join()}`).join(' '),
  );
}

export function judgedStretch(request: StretchRequest): JudgedStretch {
  return opened(request).analyser.judge(request.index);
}

/** The analysis of as much of the game as these stretches cover, from its start. */
export function assembledAnalysis(request: AnalysisRequest, stretches: readonly JudgedStretch[]): Analysis {
  const analyser = analyserOf(opened(request).game, request.level);
  for (const stretch of stretches) analyser.add(stretch);
  return analyser.result();
}
